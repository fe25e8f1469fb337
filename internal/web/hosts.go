package web

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Hosts says which host names a Server answers to. Without this, any web site
// could point a name of its own at the server and try tokens through a visitor's browser.
type Hosts struct {
	// Address is the one listened on. Loopback adds localhost; the unspecified
	// address adds that and every numeric address, which no site can make its own.
	Address netip.Addr
	Names   []string
}

// allow reports whether a Host header is one of ours. It ignores the port, which a tunnel changes.
func (h Hosts) allow(header string) bool {
	name := hostName(header)
	if name != "" && slices.ContainsFunc(h.Names, func(own string) bool { return hostName(own) == name }) {
		return true
	}
	own := h.Address.Unmap()
	address, err := netip.ParseAddr(name)
	if err != nil {
		return name == "localhost" && (own.IsLoopback() || own.IsUnspecified())
	}
	return own.IsUnspecified() || address == own || address.IsLoopback() && own.IsLoopback()
}

func hostName(host string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
}
