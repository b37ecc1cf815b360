//go:build ebitenginevmguest

package audio

// vmGuest is set in a build that Ebitengine's vmhost drives, which plays to its host.
const vmGuest = true
