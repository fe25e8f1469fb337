-- A view's column means what it means in the table that it comes from.
DO $$
DECLARE
  c record;
BEGIN
  FOR c IN
    SELECT pair.view, v.attname, col_description(t.attrelid, t.attnum) AS text
    FROM (VALUES ('jobs', 'tasks'), ('trials', 'tasks'), ('trials', 'trial_scores'), ('models', 'results'),
                 ('current_names', 'model_names')) pair(view, source)
    JOIN pg_attribute v ON v.attrelid = ('perceptron.' || pair.view)::regclass
    JOIN pg_attribute t ON t.attrelid = ('perceptron.' || pair.source)::regclass AND t.attname = v.attname
    WHERE col_description(v.attrelid, v.attnum) IS NULL
  LOOP
    EXECUTE format('COMMENT ON COLUMN perceptron.%I.%I IS %L', c.view, c.attname, c.text);
  END LOOP;
END $$;
