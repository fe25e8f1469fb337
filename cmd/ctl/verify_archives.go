package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"perceptrail/internal/audit"
	"perceptrail/internal/db"
	"perceptrail/internal/display"
	"perceptrail/internal/phrase"
)

// isArchive reports whether an argument of verify means a file. A number is always a job, and a
// bare word is a model's name unless a zip file has that name.
func isArchive(arg string) bool {
	if _, err := strconv.ParseInt(arg, 10, 64); err == nil {
		return false
	}
	info, err := os.Stat(arg)
	switch {
	case strings.EqualFold(filepath.Ext(arg), ".zip"):
		return true
	case err != nil || info.IsDir():
		return false
	case strings.ContainsAny(arg, `./\`):
		return true
	}
	file, err := os.Open(arg)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 2)) // What cannot be read is no archive.
	return string(start) == "PK"
}

// isFolderPath reports whether an argument means a folder. A bare word may be a model's name, so it does not.
func isFolderPath(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && info.IsDir() && strings.ContainsAny(arg, `./\`)
}

// verifyArchives verifies every archive, even after one has failed.
func (a *app) verifyArchives(ctx context.Context, paths []string, digest string) error {
	if i := slices.IndexFunc(paths, func(path string) bool { return !isArchive(path) }); i >= 0 {
		return misuse("give either archives or jobs, and %s is not an archive", phrase.Quote(paths[i]))
	}
	if len(paths) == 1 {
		row, err := a.verifyArchive(ctx, paths[0], digest)
		if a.json && row != nil {
			return cmp.Or(a.printJSON(row), err)
		}
		return err
	}
	var rows []display.Row
	var failed int
	for _, path := range paths {
		if !a.json {
			a.say("%s:", path)
		}
		row, err := a.verifyArchive(ctx, path, digest)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			failed++
		}
		if row == nil {
			message, _ := db.Describe(err)
			if row = row.With("archive", path).With("verified", false).With("error", message); !a.json {
				a.say("COULD NOT BE VERIFIED: %s", message)
			}
		}
		rows = append(rows, row)
	}
	var failure error
	if failed > 0 {
		failure = fmt.Errorf("%d of %s failed verification", failed, count(len(paths), "archive"))
	}
	if a.json {
		return cmp.Or(a.printJSON(rows), failure)
	}
	return failure
}

// verifyArchive prints the verdicts for people, and returns them for --json. The row is nil if there are none.
func (a *app) verifyArchive(ctx context.Context, path, digest string) (row display.Row, err error) {
	err = a.onArchive(ctx, path, func(_ *audit.Verifier, _ *audit.Archive, verdicts []audit.Verdict) (err error) {
		// One of the jobs must have the digest. If none comes near, all fail.
		meant := slices.IndexFunc(verdicts, func(v audit.Verdict) bool { return strings.HasPrefix(v.Digest, digest) })
		if meant < 0 && hasSHA256(path, digest) {
			return &db.Error{
				Message: "--digest takes a model's digest, and this is the SHA-256 of the file " + path,
				Next:    "the file is the one that was exported, so verify it without --digest",
			}
		}
		for i := range verdicts {
			if meant < 0 || meant == i {
				if verdicts[i], err = demandDigest(verdicts[i], digest); err != nil {
					return err
				}
			}
			if !a.json {
				a.printVerdict(verdicts[i])
			}
		}
		failure := firstDifference(path, verdicts)
		row = row.With("archive", path).With("verified", failure == nil).With("jobs", verdicts)
		return failure
	})
	return row, err
}

// hasSHA256 reports whether a file can be read, and has that sum.
func hasSHA256(path, sum string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return err == nil && hex.EncodeToString(hash.Sum(nil)) == sum
}
