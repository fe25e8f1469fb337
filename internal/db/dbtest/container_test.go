//go:build containers

package dbtest

import "testing"

// Without this, a broken container would go unnoticed: New would just move on
// to the embedded server.
func TestContainerServes(t *testing.T) {
	t.Parallel()
	url, err := startContainer(t.Context())
	check(t, err)
	wantCount(t, url, "SELECT count(*) FROM pg_settings WHERE name = 'fsync' AND setting = 'off'", 1)
}
