//go:build containers

package dbtest

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/moby/moby/client"
)

// Without this, a broken container would go unnoticed: New would just move on
// to the embedded server.
func TestContainerServes(t *testing.T) {
	t.Parallel()
	url, err := startContainer(t.Context())
	check(t, err)
	wantCount(t, url, "SELECT count(*) FROM pg_settings WHERE name = 'fsync' AND setting = 'off'", 1)
}

func TestLocalEngineIsReachedOnLoopback(t *testing.T) {
	const variable = "TESTCONTAINERS_HOST_OVERRIDE"
	t.Setenv(variable, "")
	check(t, withEngine(t.Context(), engineDeadline, func(_ context.Context, engine *client.Client) error {
		if local := strings.HasPrefix(engine.DaemonHost(), "unix:"); local != (os.Getenv(variable) == "127.0.0.1") {
			t.Errorf("%s = %q for the engine at %s", variable, os.Getenv(variable), engine.DaemonHost())
		}
		return nil
	}))
}
