package dbtest

import (
	"os"
	"strings"
)

// Pooled returns the URL at which the programs under test reach a database. That is url itself,
// unless TEST_POOLER_OPTIONS holds other options for it, which lead to a pooler. See .ci/hostile.
func Pooled(url string) string {
	options := os.Getenv("TEST_POOLER_OPTIONS")
	if options == "" {
		return url
	}
	address, _, _ := strings.Cut(url, "?")
	return address + "?" + options
}
