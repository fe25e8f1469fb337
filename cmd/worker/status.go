package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"perceptrail/internal/jobs"
)

// serveStatus serves /healthz and /metrics until stop is called.
func serveStatus(address string, worker *jobs.Worker, config jobs.Config) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("--listen: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(metrics(worker, config), promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !worker.Healthy() {
			http.Error(w, "the worker cannot reach its database", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	config.Logger.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			config.Logger.Error("the status server stopped", "error", err)
		}
	}()
	return func() { _ = server.Close() }, nil // The process is about to end.
}

func metrics(worker *jobs.Worker, config jobs.Config) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	read := func(n *atomic.Int64) func() float64 { return func() float64 { return float64(n.Load()) } }
	counter := func(name, help string, n *atomic.Int64, labels prometheus.Labels) {
		registry.MustRegister(prometheus.NewCounterFunc(
			prometheus.CounterOpts{Namespace: "perceptrail", Name: name, Help: help, ConstLabels: labels}, read(n)))
	}
	gauge := func(name, help string, value func() float64) {
		registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "perceptrail", Name: name, Help: help}, value))
	}
	s := &worker.Stats
	for outcome, n := range map[string]*atomic.Int64{"succeeded": &s.Succeeded, "failed": &s.Failed, "handed_back": &s.HandedBack, "lost": &s.Lost} {
		counter("attempts_total", "Attempts that have ended.", n, prometheus.Labels{"outcome": outcome})
	}
	counter("updates_total", "Updates committed.", &s.Updates, nil)
	counter("checkpoints_total", "Checkpoints committed.", &s.Checkpoints, nil)
	counter("faults_total", "Faults that were retried.", &s.Faults, nil)
	counter("rescued_total", "Stranded jobs that this worker freed.", &s.Rescued, nil)
	counter("dataset_loads_total", "Datasets read from the database.", &s.DatasetLoads, nil)
	gauge("jobs_running", "Jobs held now.", read(&s.Running))
	gauge("memory_used_bytes", "Memory booked for datasets and jobs.", read(&s.MemoryBytes))
	gauge("memory_limit_bytes", "The value of --memory.", func() float64 { return float64(config.Memory) })
	gauge("healthy", "1 if /healthz answers 200.", func() float64 {
		if worker.Healthy() {
			return 1
		}
		return 0
	})
	return registry
}
