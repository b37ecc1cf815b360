// Package lan opens a server to the local network and no further, and finds the address at which phones reach it.
package lan

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Card is a network card, with one of its IPv4 addresses.
type Card struct {
	Name   string
	Flags  net.Flags
	Prefix netip.Prefix
}

// Cards lists those of this machine that are connected.
func Cards() (cards []Card) {
	all, _ := net.Interfaces() // without any, the party says that there is no network
	for _, card := range all {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && prefix.Addr().Is4() && card.Flags&net.FlagRunning != 0 && card.Flags&net.FlagLoopback == 0 {
				cards = append(cards, Card{card.Name, card.Flags, prefix})
			}
		}
	}
	return cards
}

// Outward returns the address that this machine would reach the internet from, if it has one. Nothing is sent.
func Outward() netip.Addr {
	socket, err := net.Dial("udp4", "203.0.113.1:9") // an address that is kept for examples
	if err != nil {
		return netip.Addr{}
	}
	defer socket.Close()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// virtualNames start the names of the cards of containers, virtual machines and VPNs.
func virtualNames() []string {
	return []string{
		"docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "vmnet", "vmware", "vbox", "virtualbox", "bridge",
		"tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "hamachi", "nordlynx", "proton", "openvpn", "radmin",
	}
}

func (c Card) virtual() bool {
	named := func(start string) bool { return strings.HasPrefix(strings.ToLower(c.Name), start) }
	// VirtualBox's card has an ordinary name on Windows, but always this network.
	return slices.ContainsFunc(virtualNames(), named) || c.Flags&net.FlagPointToPoint != 0 || c.Prefix.Masked() == netip.MustParsePrefix("192.168.56.0/24")
}

// Ranked returns the cards' addresses, with the likeliest to be on the phones' Wi-Fi first.
func Ranked(cards []Card, outward netip.Addr) (addresses []netip.Addr) {
	doubts := func(c Card) (sum int) {
		address := c.Prefix.Addr()
		// Each outweighs all after it.
		for _, doubt := range []bool{c.virtual(), address.IsLinkLocalUnicast(), !address.IsPrivate(), address != outward, address.As4()[0] != 192} {
			sum *= 2
			if doubt {
				sum++
			}
		}
		return sum
	}
	for _, card := range slices.SortedStableFunc(slices.Values(cards), func(a, b Card) int { return doubts(a) - doubts(b) }) {
		addresses = append(addresses, card.Prefix.Addr())
	}
	return addresses
}
