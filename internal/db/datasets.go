package db

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"perceptrail/internal/dataset"
	"perceptrail/internal/perceptron"
)

// Dataset describes one version of a dataset.
type Dataset struct {
	ID           int64
	Name         string
	Version      int
	Samples      int
	Features     int
	Classes      []string
	ClassCounts  []int
	Sparse       bool
	StoredValues int64
	Digest       string
	dataset.Grouping
}

// datasetRef selects the name@version of the dataset in a query's dataset_id.
const datasetRef = `(SELECT d.name || '@' || d.version FROM perceptron.datasets d WHERE d.id = dataset_id) AS dataset`

// datasetByID is a FROM clause that fails in plain words if dataset $1 has been deleted.
const datasetByID = `perceptron.datasets WHERE id = (SELECT perceptron.dataset_id($1::bigint::text))`

// EmptyClasses returns the classes that have no sample. A batch has them from the model that it extends.
func (d *Dataset) EmptyClasses() (empty []string) {
	for class, n := range d.ClassCounts {
		if n == 0 {
			empty = append(empty, d.Classes[class])
		}
	}
	return empty
}

// Ref returns name@version.
func (d *Dataset) Ref() string { return fmt.Sprintf("%s@%d", d.Name, d.Version) }

// Shape returns the dataset's size.
func (d *Dataset) Shape() perceptron.Shape {
	return perceptron.Shape{
		Samples: d.Samples, Features: d.Features, Classes: len(d.Classes), StoredValues: d.StoredValues, Sparse: d.Sparse, Groups: d.Groups,
	}
}

// CheckCounts returns a *DamageError unless the counts, which say how much
// memory to take, agree with each other.
func (d *Dataset) CheckCounts() error {
	var counted int
	for _, n := range d.ClassCounts {
		counted += n
	}
	all := int64(d.Samples) * int64(d.Features)
	if counted != d.Samples || len(d.ClassCounts) != len(d.Classes) || d.StoredValues < 0 || d.StoredValues > all || !d.Sparse && d.StoredValues < all {
		return Damaged("dataset %s is damaged: its recorded counts disagree", d.Ref())
	}
	return nil
}

// HasDataset reports whether FindDataset would find one, and leaves no error in the server's log.
func (db *DB) HasDataset(ctx context.Context, ref string) (bool, error) {
	return one[bool](ctx, db.pool, `SELECT perceptron.dataset_id($1, missing_ok => true) IS NOT NULL`, ref)
}

// FindDataset returns the dataset that a name, name@version or id refers to.
func (db *DB) FindDataset(ctx context.Context, ref string) (*Dataset, error) {
	return oneRow[Dataset](ctx, db.pool,
		`SELECT `+columnsOf[Dataset]()+` FROM perceptron.datasets WHERE id = (SELECT perceptron.dataset_id($1))`, ref)
}

// Dataset returns the dataset with that id.
func (db *DB) Dataset(ctx context.Context, id int64) (*Dataset, error) {
	return db.FindDataset(ctx, fmt.Sprint(id))
}

// Encoding returns how a dataset's raw columns became features, with the vocabularies of text columns.
func (db *DB) Encoding(ctx context.Context, datasetID int64) (*dataset.Encoding, error) {
	e, err := db.EncodingWithoutTerms(ctx, datasetID)
	if err != nil || e == nil {
		return e, err
	}
	return e, loadVocabularies(ctx, db.pool, datasetID, e)
}

// EncodingWithoutTerms is Encoding without the vocabularies, which can be long. It describes the columns, but cannot encode text.
func (db *DB) EncodingWithoutTerms(ctx context.Context, datasetID int64) (*dataset.Encoding, error) {
	return one[*dataset.Encoding](ctx, db.pool, `SELECT encoding FROM `+datasetByID, datasetID)
}

// DatasetSchema returns what a job needs to know of a dataset beside its samples. It returns
// a *DamageError unless the encoding gives the dataset's features.
func (db *DB) DatasetSchema(ctx context.Context, d *Dataset) (perceptron.Schema, error) {
	return readSchema(ctx, db.pool, d)
}

// Dataset returns a dataset, which the transaction may have imported, with its schema.
func (t Tx) Dataset(ctx context.Context, id int64) (d *Dataset, schema perceptron.Schema, err error) {
	if d, err = oneRow[Dataset](ctx, t.tx, `SELECT `+columnsOf[Dataset]()+` FROM `+datasetByID, id); err == nil {
		schema, err = readSchema(ctx, t.tx, d)
	}
	return d, schema, err
}

func readSchema(ctx context.Context, q querier, d *Dataset) (perceptron.Schema, error) {
	encoding, err := one[json.RawMessage](ctx, q, `SELECT encoding FROM `+datasetByID, d.ID)
	if err != nil {
		return perceptron.Schema{}, err
	}
	return d.Schema(encoding)
}

// Schema is DatasetSchema for an encoding that is at hand.
func (d *Dataset) Schema(encoding json.RawMessage) (perceptron.Schema, error) {
	schema, err := dataset.NewSchema(encoding, d.Shape(), d.Classes, d.ClassCounts)
	if err != nil {
		return schema, Damaged("dataset %s is damaged: %v", d.Ref(), err)
	}
	return schema, nil
}

// CheckFeatureNames returns a *DamageError unless the encoding names the features as the dataset's digest does.
func (db *DB) CheckFeatureNames(ctx context.Context, d *Dataset) error {
	var encoding dataset.Encoding
	var names []string
	if err := db.pool.QueryRow(ctx, `SELECT encoding, feature_names FROM `+datasetByID, d.ID).Scan(&encoding, &names); err != nil {
		return asDamage("datasets", err)
	}
	if err := loadVocabularies(ctx, db.pool, d.ID, &encoding); err != nil {
		return err
	}
	if !slices.Equal(encoding.FeatureNames(), names) {
		return Damaged("dataset %s is damaged: %v", d.Ref(), dataset.ErrBadEncoding)
	}
	return nil
}

// Origin says where a dataset came from.
type Origin struct {
	Source     string
	ImportedBy string
	ImportedAt time.Time
}

// DatasetDetails is a whole row of perceptron.datasets.
type DatasetDetails struct {
	Dataset
	FeatureNames []string
	LabelRuns    int
	Encoding     json.RawMessage
	Origin
}

// DatasetDetails returns a dataset's whole row, which can be long.
func (db *DB) DatasetDetails(ctx context.Context, id int64) (*DatasetDetails, error) {
	return oneRow[DatasetDetails](ctx, db.pool, `SELECT `+columnsOf[DatasetDetails]()+` FROM `+datasetByID, id)
}

// ListedDataset is a dataset without its long columns.
type ListedDataset struct {
	ID                         int64
	Name                       string
	Version, Samples, Features int
	Classes                    []string
	Sparse                     bool
	Origin
	Digest string
}

// Datasets returns up to limit datasets in order of name and version, after skipping some. A limit of 0 takes all.
func (db *DB) Datasets(ctx context.Context, skip, limit int64) ([]ListedDataset, error) {
	return allRows[ListedDataset](ctx, db.pool, `
		SELECT `+columnsOf[ListedDataset]()+`
		FROM perceptron.datasets ORDER BY name, version OFFSET $1 LIMIT nullif($2, 0)`, skip, limit)
}

// DatasetCount returns how many versions of datasets there are.
func (db *DB) DatasetCount(ctx context.Context) (int64, error) {
	return one[int64](ctx, db.pool, `SELECT count(*) FROM perceptron.datasets`)
}

// classNumbers returns the number, from 0, of each class.
func (d *Dataset) classNumbers() map[string]int {
	numbers := make(map[string]int, len(d.Classes))
	for class, label := range d.Classes {
		numbers[label] = class
	}
	return numbers
}

// MeanWidth returns how many values a sample stores on average, plus one for the bias.
func (d *Dataset) MeanWidth() int { return int(d.StoredValues/int64(d.Samples)) + 1 }

// PlaneClasses lists the classes that have weights in a job on the dataset: of two, only the second.
func (d *Dataset) PlaneClasses() (classes []int) {
	if len(d.Classes) == 2 {
		return []int{1}
	}
	for class := range d.Classes {
		classes = append(classes, class)
	}
	return classes
}
