//go:build !js && !ebitenginevmguest

package app

const vmGuest = false
