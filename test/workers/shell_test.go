//go:build unix

package workers

import (
	"strings"
	"testing"

	"perceptrail/internal/db"
)

func TestShellRefusesAKeysPassphrase(t *testing.T) {
	t.Parallel()
	for _, url := range []string{"postgres://h/d?sslpassword=hunter2", "postgres://h/d?ssl%70assword=hunter2", "host=h sslpassword = 100%hunter2"} {
		_, _, err := db.SplitPassword(url)
		if err == nil || !strings.Contains(err.Error(), "holds sslpassword") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", url, err)
		}
	}
}
