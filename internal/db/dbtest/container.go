package dbtest

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"strings"
	"time"

	"github.com/containerd/errdefs"
	_ "github.com/jackc/pgx/v5/stdlib" // the driver that wait.ForSQL opens
	"github.com/moby/moby/api/types/network"
	"github.com/moby/moby/client"
	"github.com/testcontainers/testcontainers-go"
	"github.com/testcontainers/testcontainers-go/modules/postgres"
	"github.com/testcontainers/testcontainers-go/wait"
)

const (
	engineDeadline = 10 * time.Second
	pullDeadline   = 3 * time.Minute
)

func image() string { return cmp.Or(os.Getenv("PERCEPTRAIL_POSTGRES_IMAGE"), "postgres:17") }

// startContainer starts a server from an image that the engine already has, and
// returns its URL.
func startContainer(ctx context.Context) (string, error) {
	err := withEngine(ctx, engineDeadline, func(ctx context.Context, engine *client.Client) error {
		_, err := engine.ImageInspect(ctx, image())
		return err
	})
	if err != nil {
		return "", fmt.Errorf("find image %s: %w", image(), err)
	}

	name, password := "dbtest-"+randomName(), randomName()
	if err := entrust(chore{Container: name}); err != nil {
		return "", err
	}
	options := []testcontainers.ContainerCustomizer{
		testcontainers.WithName(name),
		postgres.WithPassword(password),
		testcontainers.WithWaitStrategy(wait.ForSQL("5432/tcp", "pgx", func(host string, port network.Port) string {
			return fmt.Sprintf("postgres://postgres:%s@%s?sslmode=disable", password, net.JoinHostPort(host, port.Port()))
		})),
	}
	for _, setting := range testSettings {
		options = append(options, testcontainers.WithCmdArgs("-c", setting))
	}
	container, err := postgres.Run(ctx, image(), options...)
	if err != nil {
		return "", err
	}
	return container.ConnectionString(ctx, "sslmode=disable")
}

func pullAndStartContainer(ctx context.Context) (string, error) {
	err := withEngine(ctx, pullDeadline, func(ctx context.Context, engine *client.Client) error {
		pull, err := engine.ImagePull(ctx, image(), client.ImagePullOptions{})
		if err != nil {
			return err
		}
		defer pull.Close()
		return pull.Wait(ctx)
	})
	if err != nil {
		return "", fmt.Errorf("pull image %s: %w", image(), err)
	}
	return startContainer(ctx)
}

func removeContainer(ctx context.Context, name string) error {
	return withEngine(ctx, time.Minute, func(ctx context.Context, engine *client.Client) error {
		_, err := engine.ContainerRemove(ctx, name, client.ContainerRemoveOptions{Force: true, RemoveVolumes: true})
		if errdefs.IsNotFound(err) {
			return nil
		}
		return err
	})
}

// withEngine calls do with a client for the engine that testcontainers would use.
func withEngine(ctx context.Context, deadline time.Duration, do func(context.Context, *client.Client) error) error {
	// The janitor does the work of Ryuk, whose image would have to be pulled.
	// testcontainers reads this variable once, on first use.
	if err := setDefault("TESTCONTAINERS_RYUK_DISABLED", "true"); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	engine, err := testcontainers.NewDockerClientWithOpts(ctx)
	if err != nil {
		return err
	}
	defer engine.Close()
	// Where /.dockerenv exists, testcontainers would look for a local engine's
	// ports on a gateway, which may well be some other machine.
	if strings.HasPrefix(engine.DaemonHost(), "unix:") {
		if err := setDefault("TESTCONTAINERS_HOST_OVERRIDE", "127.0.0.1"); err != nil {
			return err
		}
	}
	return do(ctx, engine.Client)
}

func setDefault(variable, value string) error {
	return os.Setenv(variable, cmp.Or(os.Getenv(variable), value))
}
