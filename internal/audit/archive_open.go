package audit

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"perceptrail/internal/dataset"
	"perceptrail/internal/dataset/formats"
	"perceptrail/internal/db"
	"perceptrail/internal/phrase"
)

// The limits on what an archive may claim. An entry of up to smallEntry bytes may be packed any
// amount. Deflate can pack a thousandfold, and packs the entries that we write about tenfold.
const (
	smallEntry   = 16 << 20
	mostPacking  = 200
	mostManifest = 1 << 30
	// manifestCost is about how many bytes of memory it takes to decode one of the manifest.
	manifestCost = 6
)

// Archive is an open archive whose entries have their checksums. Nothing is ever unpacked under an entry's name.
type Archive struct {
	files    []*os.File // the archive, and any temporary ones
	entries  map[string]*zip.File
	manifest manifest
	dataset  archivedDataset
	jobs     []*archivedJob
	updates  *table[updateRow]
}

// OpenArchive opens an archive, or says why the file is none that can be read with that much memory.
func OpenArchive(ctx context.Context, path string, memory int64) (*Archive, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	a := &Archive{files: []*os.File{file}, entries: map[string]*zip.File{}}
	if err := a.open(ctx, memory); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), a.Close())
	}
	return a, nil
}

// Close closes the archive.
func (a *Archive) Close() (err error) {
	for _, file := range a.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

func foreign(why string) error {
	return &db.Error{Message: "it is not a Perceptrail archive: " + why, Next: "`ctl job export` writes one"}
}

func damaged(format string, args ...any) error {
	return &db.Error{Message: "the archive is damaged or was changed: " + fmt.Sprintf(format, args...), Next: "get another copy, or export the jobs again"}
}

func (a *Archive) open(ctx context.Context, memory int64) error {
	if err := a.listEntries(); err != nil {
		return err
	}
	size := int64(a.entries[manifestEntry].UncompressedSize64)
	if limit := min(mostManifest, memory/manifestCost); size > limit {
		return fmt.Errorf("the archive is too large: its manifest takes %s, and the limit is %s", db.Bytes(size), db.Bytes(limit))
	}
	var text bytes.Buffer
	if err := a.unpack(ctx, &text, manifestEntry); err != nil {
		return err
	}
	var head manifestHead
	if err := json.Unmarshal(text.Bytes(), &head); err != nil || head.Kind != archiveKind {
		return foreign("its " + manifestEntry + " is not the manifest of one")
	}
	if head.Version != archiveVersion {
		return &db.Error{Message: fmt.Sprintf("the archive has version %d, and this program reads version %d", head.Version, archiveVersion), Next: "use a later release of ctl"}
	}
	if err := a.checkSums(ctx); err != nil {
		return err
	}
	if err := json.Unmarshal(text.Bytes(), &a.manifest); err != nil {
		return damaged("%s: %v", manifestEntry, err)
	}
	if err := a.openDataset(ctx); err != nil {
		return err
	}
	return a.openJobs(ctx)
}

func (a *Archive) listEntries() error {
	file := a.files[0]
	info, err := file.Stat()
	if err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return foreign("it is not a regular file")
	}
	directory, err := zip.NewReader(file, info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // checkSums names such an entry.
		if start, _ := io.ReadAll(io.NewSectionReader(file, 0, 2)); string(start) == "PK" {
			return damaged("it is cut short, or its list of entries cannot be read")
		}
		return foreign("it is not a zip file")
	}
	for _, entry := range directory.File {
		name, packed, size := phrase.Quote(entry.Name), entry.CompressedSize64, entry.UncompressedSize64
		switch {
		case a.entries[entry.Name] != nil:
			return damaged("it has two entries named %s", name)
		case packed > uint64(info.Size()):
			return damaged("its entry %s claims to be larger than the file", name)
		case size > max(smallEntry, mostPacking*packed):
			return fmt.Errorf("the archive is too large: its entry %s would unpack to %d bytes, and the limit is %d times its packed size", name, size, mostPacking)
		}
		a.entries[entry.Name] = entry
	}
	if a.entries[manifestEntry] == nil {
		return foreign("it has no " + manifestEntry)
	}
	return nil
}

// unpack copies an entry. The zip reader fails if that is longer than it claims to be.
func (a *Archive) unpack(ctx context.Context, to io.Writer, name string) error {
	if a.entries[name] == nil {
		return damaged("it has no %s", name)
	}
	entry, err := a.entries[name].Open()
	if err != nil {
		return damaged("%s: %v", name, err)
	}
	defer entry.Close()
	for buffer := make([]byte, 1<<16); ctx.Err() == nil; {
		n, readErr := entry.Read(buffer)
		if _, err := to.Write(buffer[:n]); err != nil || readErr == io.EOF {
			return err
		} else if readErr != nil {
			return damaged("%s: %v", name, readErr)
		}
	}
	return ctx.Err()
}

func (a *Archive) checkSums(ctx context.Context) error {
	for name, entry := range a.entries {
		if name != sumsEntry && !slices.Contains(summedEntries, name) {
			return damaged("it has an entry %s, which no archive has", phrase.Quote(name))
		} else if name == sumsEntry && entry.UncompressedSize64 > smallEntry {
			return damaged("its %s is too large", name)
		}
	}
	var sums bytes.Buffer
	if err := a.unpack(ctx, &sums, sumsEntry); err != nil {
		return err
	}
	for _, name := range summedEntries {
		hash := sha256.New()
		if err := a.unpack(ctx, hash, name); err != nil {
			return err
		}
		if line := appendSum(nil, hash.Sum(nil), name); !bytes.Equal(sums.Next(len(line)), line) {
			return damaged("%s does not have the checksum in %s", name, sumsEntry)
		}
	}
	if sums.Len() > 0 {
		return damaged("%s has lines for no entry", sumsEntry)
	}
	return nil
}

// inPlace returns an entry for random access. One that another program has packed again goes through a temporary file.
func (a *Archive) inPlace(ctx context.Context, name string) (*io.SectionReader, error) {
	entry := a.entries[name]
	if entry.Method == zip.Store {
		offset, err := entry.DataOffset()
		return io.NewSectionReader(a.files[0], offset, int64(entry.UncompressedSize64)), err
	}
	file, err := formats.UnlinkedFile()
	if err != nil {
		return nil, err
	}
	a.files = append(a.files, file)
	return io.NewSectionReader(file, 0, int64(entry.UncompressedSize64)), a.unpack(ctx, file, name)
}

func (a *Archive) openDataset(ctx context.Context) error {
	d, err := a.manifest.Details()
	if err != nil {
		return damaged("%v", err)
	}
	if d.Samples < 1 || d.Samples > dataset.MaxSamples || d.Features < 1 || d.Features > dataset.MaxFeatures || len(d.Classes) < 2 || len(d.Classes) > dataset.MaxClasses {
		return damaged("it claims %d samples, %d features and %d classes, which is past the limits of a dataset", d.Samples, d.Features, len(d.Classes))
	}
	samples, err := openTable[sampleRow](ctx, a, samplesEntry, int64(d.Samples), d.StoredValues)
	a.dataset = archivedDataset{&a.manifest.DatasetRecord, d, samples}
	return err
}

func (a *Archive) openJobs(ctx context.Context) (err error) {
	if len(a.manifest.Jobs) == 0 || slices.Contains(a.manifest.Jobs, nil) {
		return damaged("its list of jobs is empty, or has a gap")
	}
	var updates, lastID int64
	for _, record := range a.manifest.Jobs {
		job, begun, err := record.Job()
		if err != nil {
			return damaged("%v", err)
		}
		finished := slices.Contains([]string{db.Succeeded, db.Failed, db.Cancelled}, job.State)
		if !finished || job.ID <= lastID || job.DatasetID != a.dataset.details.ID || job.Updates < 0 || updates+job.Updates < 0 {
			return damaged("job %d is unfinished, out of order or on another dataset, or its count of updates is impossible", job.ID)
		}
		a.jobs = append(a.jobs, &archivedJob{archive: a, record: record, job: job, begun: begun, firstRow: updates})
		updates, lastID = updates+job.Updates, job.ID
	}
	a.updates, err = openTable[updateRow](ctx, a, updatesEntry, updates, 0)
	return err
}
