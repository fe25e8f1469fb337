package dbtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"
)

// pristineTemplate is never changed and takes no connections, unlike template1.
const pristineTemplate = "template0"

// testSettings suit a server whose data nobody will miss, and that many tests
// share, each with pools of its own.
var testSettings = []string{"fsync=off", "full_page_writes=off", "max_connections=500"}

// A server is where a test binary creates its databases. Their names all start
// with Prefix, which no other binary uses.
type server struct {
	URL    string
	Prefix string
}

var sharedServer = sync.OnceValues(func() (server, error) {
	s := server{URL: os.Getenv("TEST_DATABASE_URL"), Prefix: "dbtest_" + randomName() + "_"}
	if s.URL == "" {
		var err error
		s.URL, err = startServer(context.Background())
		return s, err
	}
	// A dbname parameter would override the path, and send every test to one database.
	if !urlParts.MatchString(s.URL) || strings.Contains(s.URL, "dbname=") {
		return s, errors.New("TEST_DATABASE_URL must start with postgres:// and have no dbname parameter")
	}
	return s, entrust(chore{Server: s})
})

func startServer(ctx context.Context) (url string, err error) {
	var failures error
	for _, start := range []func(context.Context) (string, error){startContainer, startEmbedded, pullAndStartContainer} {
		if url, err = start(ctx); err == nil {
			return url, nil
		}
		failures = errors.Join(failures, err)
	}
	return "", fmt.Errorf("found no server; install PostgreSQL, or set TEST_DATABASE_URL:\n%w", failures)
}

// urlParts captures what comes before and after the database's name. net/url
// will not do, since it rejects some of libpq's hosts, such as %2Ftmp.
var urlParts = regexp.MustCompile(`^(postgres(?:ql)?://[^/?]*)[^?]*(.*)$`)

func (s server) urlOf(database string) string {
	return urlParts.ReplaceAllString(s.URL, "${1}/"+database+"${2}")
}

func (s server) create(ctx context.Context, template string) (name string, err error) {
	name = s.Prefix + randomName()
	return name, execute(ctx, s.URL, "CREATE DATABASE "+name+" TEMPLATE "+template)
}

func (s server) drop(ctx context.Context, name string) error {
	return execute(ctx, s.URL, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)")
}

// dropAll drops every database that was created through s.
func (s server) dropAll(ctx context.Context) error {
	conn, err := pgx.Connect(ctx, s.URL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	rows, _ := conn.Query(ctx, "SELECT datname FROM pg_database WHERE starts_with(datname, $1)", s.Prefix)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	for _, name := range names {
		err = errors.Join(err, s.drop(ctx, name))
	}
	return err
}

func execute(ctx context.Context, url, sql string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, sql); err != nil {
		return fmt.Errorf("%s: %w", sql, err)
	}
	return nil
}

// randomName returns 60 random bits that need no quoting in SQL or in a URL.
func randomName() string { return strings.ToLower(rand.Text()[:12]) }
