package embedded

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	// name is that of both the database and its owner.
	name = "perceptrail"
	// port only names the socket: the server opens no TCP port.
	port       = "5432"
	socketFile = ".s.PGSQL." + port
	// maxSocketPath fits sockaddr_un everywhere: 104 bytes on macOS, 108 on Linux.
	maxSocketPath = 100
)

// URL returns the postgres:// URL of the database "perceptrail", for pgx and
// psql alike, whether or not the server is up. It spells out the settings that
// PG* variables would otherwise supply; run psql and its kin in [Environ].
//
// If the home's path cannot be part of a socket's address, URL goes through a
// link in the temporary folder, which it creates and [Server.Stop] removes.
func (s Server) URL() (string, error) {
	if err := s.checkHome(); err != nil {
		return "", err
	}
	dir, err := s.socketDir()
	if err != nil {
		return "", err
	}
	// libpq does not read "+" as a space, and slashes are easier on the eye.
	host := strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(dir))
	return fmt.Sprintf("postgres:///%s?host=%s&port=%s&user=%[1]s&sslmode=disable", name, host, port), nil
}

// socketDir returns a path by which clients can reach the data folder's socket.
func (s Server) socketDir() (string, error) {
	data, err := filepath.Abs(s.path(dataFolder))
	if err != nil {
		return "", err
	}
	// Clients split a host at commas, and have no way to quote one.
	if len(filepath.Join(data, socketFile)) <= maxSocketPath && !strings.Contains(data, ",") {
		return data, nil
	}
	alias := aliasOf(data)
	if err := os.Symlink(data, alias); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", withHint(err, "set PERCEPTRAIL_HOME to a shorter path with no comma")
	}
	if !isOwnLink(alias, data) {
		return "", withHint(fmt.Errorf("%s is in the way of a link to %s", alias, data),
			"remove it, or set PERCEPTRAIL_HOME to a shorter path with no comma")
	}
	return alias, nil
}

func (s Server) removeAlias() error {
	data, err := filepath.Abs(s.path(dataFolder))
	if err != nil || !isOwnLink(aliasOf(data), data) {
		return err
	}
	return removeIfPresent(aliasOf(data))
}

func aliasOf(data string) string {
	sum := sha256.Sum256([]byte(data))
	return filepath.Join(shortTempDir(), fmt.Sprintf("perceptrail-%d-%x", os.Geteuid(), sum[:8]))
}

// isOwnLink checks the owner too, who could repoint the link at any moment.
func isOwnLink(link, target string) bool {
	info, err := os.Lstat(link)
	if err != nil || !ownedByCaller(info) {
		return false
	}
	got, err := os.Readlink(link)
	return err == nil && got == target
}

// listening reports whether a server holds the socket, ready for queries or not.
func (s Server) listening() bool {
	dir, err := s.socketDir()
	if err != nil {
		return false
	}
	conn, err := net.Dial("unix", filepath.Join(dir, socketFile))
	if err != nil {
		return false
	}
	defer conn.Close()
	return true
}
