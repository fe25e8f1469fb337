-- +goose Up
-- No foreign key, as for samples. Every load checks the digest that the dataset's encoding holds.
CREATE TABLE perceptron.vocabularies (
  dataset_id     bigint NOT NULL DEFAULT perceptron.importing(),
  column_feature integer NOT NULL,
  feature        integer NOT NULL,
  first_term     text COLLATE "C" NOT NULL,
  terms          text[] COLLATE "C" NOT NULL,
  idf            float8[] NOT NULL,
  PRIMARY KEY (dataset_id, column_feature, first_term)
) WITH (toast_tuple_target = 8160);
COMMENT ON TABLE perceptron.vocabularies IS 'The terms of every text column, in ascending order of their bytes. A row holds a run of them.';
COMMENT ON COLUMN perceptron.vocabularies.dataset_id IS 'The dataset.';
COMMENT ON COLUMN perceptron.vocabularies.column_feature IS 'The number of the text column''s first feature.';
COMMENT ON COLUMN perceptron.vocabularies.feature IS 'The number of the feature of this row''s first term. Those of the other terms follow it.';
COMMENT ON COLUMN perceptron.vocabularies.first_term IS 'The first of terms, by which the index finds the row.';
COMMENT ON COLUMN perceptron.vocabularies.terms IS 'Words, word pairs, and 4-grams in brackets.';
COMMENT ON COLUMN perceptron.vocabularies.idf IS 'The inverse document frequency of each term.';

-- Compressing the names of a vocabulary's features takes longer than storing them.
ALTER TABLE perceptron.datasets ALTER feature_names SET STORAGE EXTERNAL;
