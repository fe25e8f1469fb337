package dbtest

import (
	"context"
	"os"
	"path/filepath"

	"perceptrail/internal/db/embedded"
)

// startEmbedded starts an embedded server with [testSettings] and returns its URL.
func startEmbedded(ctx context.Context) (string, error) {
	dir, err := tempFolder()
	if err != nil {
		return "", err
	}
	private := serverIn(dir)
	url, err := private.Start(ctx)
	if err != nil {
		return "", err
	}
	for _, setting := range testSettings {
		if err := execute(ctx, url, "ALTER SYSTEM SET "+setting); err != nil {
			return "", err
		}
	}
	if _, err := private.Stop(ctx); err != nil {
		return "", err
	}
	return private.Start(ctx)
}

// tempFolder creates a folder for [serverIn], and entrusts it to the janitor.
func tempFolder() (string, error) {
	dir, err := os.MkdirTemp("", "dbtest")
	if err != nil {
		return "", err
	}
	return dir, entrust(chore{Folder: dir})
}

func serverIn(dir string) embedded.Server {
	return embedded.Server{Home: filepath.Join(dir, "home")}
}

func removeFolder(ctx context.Context, dir string) error {
	if _, err := serverIn(dir).Stop(ctx); err != nil {
		return err
	}
	return os.RemoveAll(dir)
}
