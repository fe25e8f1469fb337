package db

import "context"

// InputSizes holds the sizes, in bytes, of what a job reads beside its samples. The
// estimates that follow from them are checked by bench/run memory.
type InputSizes struct {
	Encoding int64 // its dataset's, as JSON
	Names    int64 // its dataset's feature names, in memory
	Start    int64 // the weights that it starts from, in memory
}

// InputSizes measures the inputs of a job or a trial on the server.
func (db *DB) InputSizes(ctx context.Context, job *Job) (InputSizes, error) {
	// A slice of an array is not compressed, so its size is that of its elements.
	sizes, err := oneRow[InputSizes](ctx, db.pool, `
		SELECT octet_length(encoding::text) AS encoding,
			CASE WHEN pg_column_compression(feature_names) IS NULL THEN pg_column_size(feature_names)
				ELSE pg_column_size(feature_names[1:]) END + 16::bigint * features AS names,
			(SELECT 12 * sum(cardinality(indices)) FROM perceptron.starts WHERE job_id = $2) AS start
		FROM `+datasetByID, job.DatasetID, job.ID)
	if err != nil {
		return InputSizes{}, err
	}
	return *sizes, nil
}

// SchemaBytes returns the most memory that DatasetSchema takes. It holds the encoding
// as received, as parsed, and in the growing buffer that is hashed.
func (s InputSizes) SchemaBytes() int64 { return 5*s.Encoding + s.Names }

// LoadBytes returns the most memory that LoadSamples takes beside the samples. It holds the names, and for
// a dataset with groups the encoding too, as received and as parsed.
func (s InputSizes) LoadBytes(d *Dataset) int64 {
	if d.GroupedBy == nil {
		return 2 * s.Names
	}
	return 2*s.Names + 3*s.Encoding + d.LoadBytes(d.Samples)
}
