package main

import (
	"io"
	"testing"

	"github.com/spf13/pflag"

	"perceptrail/internal/db/dbtest"
)

func TestAPreloadedDatasetIsNotLoadedAgain(t *testing.T) {
	t.Parallel()
	s := connectTo(t, dbtest.New(t))
	a := newApp(nil, io.Discard, io.Discard)
	var err error
	if a.local, err = startLocalWorker(s.url, defaultQueue); err != nil {
		t.Fatal(err)
	}
	defer a.local.stop()
	in, err := a.prepare(t.Context(), &sourceFlags{flags: &pflag.FlagSet{}}, root+"examples/and.csv")
	if err != nil {
		t.Fatal(err)
	}
	target := &target{pending: in}
	defer target.close()
	a.preloadTarget(t.Context(), target)
	s.ctl("job", "verify", s.train(root+"examples/and.csv"))
	s.equal("loads", int64(0), a.local.Stats.DatasetLoads.Load())
}
