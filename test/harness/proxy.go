//go:build unix

package harness

import (
	"context"
	"net"
	"net/url"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Proxy is the network between some programs and their database, on loopback. It
// reads PostgreSQL's protocol, so it can stop a checkpoint at a chosen moment.
type Proxy struct {
	// Database is for the programs that are to go through the proxy.
	*Database
	ctx context.Context

	mu       sync.Mutex
	links    map[*link]bool
	restored chan struct{} // closed unless the network is cut
	pace     time.Duration
	trap     *Trap
}

// Proxy starts a proxy to the database.
func (d *Database) Proxy() *Proxy {
	d.t.Helper()
	config, err := pgconn.ParseConfig(d.URL)
	Check(d.t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Check(d.t, err)
	address := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password),
		Host: listener.Addr().String(), Path: config.Database, RawQuery: "sslmode=disable",
	}
	p := &Proxy{Database: d.At(address.String()), ctx: d.t.Context(), links: map[*link]bool{}, restored: make(chan struct{})}
	close(p.restored)
	go p.accept(listener, config)
	d.t.Cleanup(func() {
		hangUp(listener)
		p.Drop()
	})
	return p
}

func (p *Proxy) accept(listener net.Listener, config *pgconn.Config) {
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	for {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		server, err := net.Dial(network, address)
		if err != nil {
			hangUp(client)
			continue
		}
		l := &link{proxy: p, client: client, server: server}
		p.locked(func() { p.links[l] = true })
		go func() {
			l.run()
			p.locked(func() { delete(p.links, l) })
		}()
	}
}

func (p *Proxy) locked(do func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	do()
}

// Pace holds up the end of every COPY, which makes a job last without using the CPU.
func (p *Proxy) Pace(delay time.Duration) { p.locked(func() { p.pace = delay }) }

// Cut lets nothing pass, in either direction and without a word, until restore is called.
func (p *Proxy) Cut() (restore func()) {
	restored := make(chan struct{})
	p.locked(func() { p.restored = restored })
	return func() { close(restored) }
}

// Drop closes every connection.
func (p *Proxy) Drop() {
	p.locked(func() {
		for l := range p.links {
			hangUp(l.client, l.server)
		}
	})
}

// awaitNetwork returns once the network is not cut.
func (p *Proxy) awaitNetwork() {
	var restored chan struct{}
	p.locked(func() { restored = p.restored })
	p.await(restored)
}

func (p *Proxy) await(event <-chan struct{}) {
	select {
	case <-event:
	case <-p.ctx.Done():
	}
}
