-- +goose Up
ALTER TABLE perceptron.samples ADD group_key text;
CREATE INDEX samples_group_key ON perceptron.samples (left(group_key, 100)) WHERE group_key IS NOT NULL;
COMMENT ON COLUMN perceptron.samples.group_key IS 'The value of the group column, if there is one beside the key. It is never trained on.';

ALTER TABLE perceptron.datasets
  ADD grouped_by text[],
  ADD groups integer,
  ADD CONSTRAINT groups_have_columns CHECK ((groups IS NULL) = (grouped_by IS NULL));
COMMENT ON COLUMN perceptron.datasets.grouped_by IS 'The key column, the group column or both. Samples that share a value in any of them are one group. Null if there are no groups.';
COMMENT ON COLUMN perceptron.datasets.groups IS 'How many groups there are. A sample that shares no value is a group of its own.';
COMMENT ON COLUMN perceptron.datasets.digest IS 'SHA-256 of its values, labels, keys, groups and feature names, in hex.';

-- New jobs on a stored dataset keep its repeated keys together too.
ALTER TABLE perceptron.datasets DISABLE TRIGGER USER;
UPDATE perceptron.datasets d
SET groups = d.samples - k.repeats, grouped_by = ARRAY[jsonb_path_query_first(d.encoding, '$.columns[*] ? (@.kind == "key").name') #>> '{}']
FROM (SELECT dataset_id, count(*) - count(DISTINCT key COLLATE "C") AS repeats FROM perceptron.samples WHERE key IS NOT NULL GROUP BY dataset_id) k
WHERE k.dataset_id = d.id AND k.repeats > 0;
ALTER TABLE perceptron.datasets ENABLE TRIGGER USER;
