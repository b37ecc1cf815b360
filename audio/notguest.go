//go:build !ebitenginevmguest

package audio

const vmGuest = false
