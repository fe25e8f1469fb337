package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/spf13/cobra"

	"perceptrail/internal/db"
	"perceptrail/internal/web"
)

func (a *app) uiCommand() *cobra.Command {
	var listen string
	var names []string
	cmd := a.command("ui", "Serve a read-only page of the queue, the datasets and every job's training",
		"  ctl ui\n  ctl ui --listen 127.0.0.1:9000", 0, 0,
		func(ctx context.Context, _ []string) error { return a.ui(ctx, listen, names) })
	cmd.Flags().StringVar(&listen, "listen", "127.0.0.1:8080", "the `ADDR` to listen on, as HOST:PORT; port 0 picks a free one")
	cmd.Flags().StringSliceVar(&names, "host", nil, "another host `NAME` to answer to, such as a proxy's")
	return cmd
}

// ui serves until it is interrupted, which is how it is meant to end.
func (a *app) ui(ctx context.Context, listen string, names []string) error {
	host, _, err := net.SplitHostPort(listen)
	if err != nil {
		return misuse("--listen must be HOST:PORT, such as 127.0.0.1:8080, not %q", listen)
	}
	if err := a.connect(ctx); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", listen)
	if err != nil {
		return &db.Error{Message: err.Error(), Next: "choose another address with --listen; 127.0.0.1:0 picks a free port"}
	}
	defer listener.Close()
	address := *listener.Addr().(*net.TCPAddr)
	hosts := web.Hosts{Address: address.AddrPort().Addr(), Names: append(names, host)}
	if !address.IP.IsLoopback() {
		a.note("traffic to %s is not encrypted: whoever can watch it learns the token", listen)
		if name, err := os.Hostname(); err == nil {
			hosts.Names = append(hosts.Names, name)
		}
	}
	token := cmp.Or(os.Getenv("PERCEPTRAIL_UI_TOKEN"), rand.Text())
	pages, err := web.New(a.db, hosts, token, slog.New(slog.NewTextHandler(a.stderr, nil)))
	if err != nil {
		return err
	}
	defer pages.Close()
	a.progress.watch("")
	if err := a.announce(address, token); err != nil {
		return err
	}
	return serve(ctx, listener, pages)
}

func (a *app) announce(address net.TCPAddr, token string) error {
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	page := fmt.Sprintf("http://%s/?token=%s", &address, url.QueryEscape(token))
	return errors.Join(a.report(map[string]string{"url": page}, "The page is at %s (Ctrl-C stops it)", page), a.out.Flush())
}

// serve returns nil once ctx ends. Requests only read, so those under way are simply dropped.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	// Close can fail only on the listener, which Serve then reports.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
