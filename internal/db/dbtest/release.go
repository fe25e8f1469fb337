package dbtest

import (
	_ "embed"
	"strings"
	"testing"
)

//go:embed testdata/f7eabaa.sql
var releaseDump string

// RestoreRelease fills the empty database at url with a dump that release f7eabaa made, and does not
// migrate it. It returns the roles that the release gave rights to, by those rights, such as "reader".
//
// testdata/make-release.sh shows what the dump holds: every kind of job, the models base, sparse,
// churn and swept, an unfinished job on each of the queues stopped and waiting, a user's own views in
// the schema public, and the release's digests and predictions in the schema recorded.
func RestoreRelease(t testing.TB, url string) map[string]Role {
	t.Helper()
	s := Connect(t, url)
	roles, dump := map[string]Role{}, releaseDump
	for _, rights := range []string{"reader", "submitter", "worker"} {
		// Roles belong to the server, which tests share.
		roles[rights] = s.NewRole("")
		dump = strings.ReplaceAll(dump, "released_"+rights, roles[rights].Name)
	}
	s.Exec(`SET standard_conforming_strings = on`) // The dump is parsed whole, before its own SET runs.
	s.Exec(dump)
	return roles
}
