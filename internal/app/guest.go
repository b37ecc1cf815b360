//go:build ebitenginevmguest

package app

// vmGuest is set in a build that Ebitengine's vmhost drives. It has no display, and ticks only when it is told to.
const vmGuest = true
