package migrations

import (
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// InstallEdited installs the code as a later build would have it. edits are pairs of old and new text.
func InstallEdited(ctx context.Context, url string, edits ...string) error {
	edited := slices.Clone(currentCode)
	for i := range edited {
		edited[i].text = strings.NewReplacer(edits...).Replace(edited[i].text)
	}
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error { return edited.install(ctx, tx) })
}
