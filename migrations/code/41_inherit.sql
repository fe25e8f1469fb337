CREATE OR REPLACE FUNCTION perceptron.renumbered(items jsonb, numbers jsonb) RETURNS jsonb IMMUTABLE
RETURN (SELECT jsonb_agg(item || jsonb_build_object('feature', numbers -> (item ->> 'feature')) ORDER BY place)
        FROM jsonb_array_elements(items) WITH ORDINALITY i(item, place));
COMMENT ON FUNCTION perceptron.renumbered IS 'Internal: bins or knots with their features replaced, by an object from old numbers to new ones.';

CREATE OR REPLACE FUNCTION perceptron.inherit(task perceptron.tasks) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp SET jit = off SET enable_nestloop = off AS $$
DECLARE
  hint CONSTANT text := 'import the file with `ctl dataset import FILE --from MODEL`, or pass --from to `ctl train`';
  source perceptron.datasets;
  target perceptron.datasets;
  setup perceptron.setups;
  result perceptron.results;
  old_numbers integer[];
  new_numbers integer[];
  numbers jsonb;
  lacking text[];
  splits boolean; -- one weight vector for two classes becomes one for each
BEGIN
  SELECT * INTO source FROM perceptron.datasets WHERE id = (perceptron.job(task.from_job)).dataset_id;
  SELECT * INTO target FROM perceptron.datasets WHERE id = task.dataset_id;
  SELECT * INTO setup FROM perceptron.setups WHERE job_id = task.from_job;
  SELECT * INTO result FROM perceptron.results WHERE job_id = task.from_job;
  lacking := ARRAY(SELECT unnest(source.classes) EXCEPT SELECT unnest(target.classes) ORDER BY 1 LIMIT 10);
  PERFORM perceptron.require(lacking = '{}', 'from_model', format('has classes that the dataset lacks: %s', to_json(lacking)), hint);
  splits := cardinality(source.classes) = 2 AND cardinality(target.classes) > 2;

  -- The dataset's features that the model uses, and their numbers in the new dataset.
  old_numbers := ARRAY(
    SELECT i FROM (
      SELECT coalesce(v.i, v.place)::integer AS i FROM perceptron.weights w, unnest(w.weights, w.indices) WITH ORDINALITY v(weight, i, place)
      WHERE w.job_id = task.from_job AND v.weight <> 0
      UNION SELECT jsonb_path_query(setup.derived, 'lax $.*[*].feature')::integer
      UNION SELECT coalesce(i, place)::integer FROM unnest(setup.scales, setup.indices) WITH ORDINALITY v(scale, i, place)) used
    WHERE i <= source.features ORDER BY i);
  SELECT coalesce(array_agg(number ORDER BY place), '{}'), (array_agg(name ORDER BY place) FILTER (WHERE number IS NULL))[:10] INTO new_numbers, lacking
  FROM (SELECT place, name, CASE WHEN number <= target.features THEN nullif(number, 0) END AS number
        FROM (SELECT used.place, name, coalesce(named.number, CASE WHEN target.feature_names IS NULL AND name ~ '^(0|[1-9][0-9]{0,8})$'
                THEN name::integer + 1 - (target.encoding ->> 'index_base')::integer END)::integer AS number
              FROM unnest(perceptron.feature_names(source.id, old_numbers)) WITH ORDINALITY used(name, place)
              LEFT JOIN unnest(target.feature_names) WITH ORDINALITY named(name, number) USING (name)) matched) checked;
  PERFORM perceptron.require(lacking IS NULL, 'from_model', format('has features that the dataset lacks: %s', to_json(lacking)), hint);

  -- Bins and pairs follow the dataset's features, in their old order.
  WITH moved AS (
    SELECT w.class, coalesce(m.new, v.i - source.features + target.features) AS i, v.weight
    FROM perceptron.weights w
    CROSS JOIN LATERAL (SELECT weight, coalesce(i, place)::integer AS i FROM unnest(w.weights, w.indices) WITH ORDINALITY v(weight, i, place)) v
    LEFT JOIN unnest(old_numbers, new_numbers) m(old, new) ON m.old = v.i
    WHERE w.job_id = task.from_job AND v.weight <> 0
  ), planes AS (
    SELECT w.class, coalesce(m.indices, '{}') AS indices, coalesce(m.weights, '{}') AS weights,
      w.bias - CASE WHEN splits THEN result.threshold ELSE 0 END AS bias
    FROM perceptron.weights w
    LEFT JOIN (SELECT class, array_agg(i ORDER BY i) AS indices, array_agg(weight ORDER BY i) AS weights FROM moved GROUP BY class) m USING (class)
    WHERE w.job_id = task.from_job
  )
  INSERT INTO perceptron.starts
  SELECT task.id, array_position(target.classes, class), indices, weights, bias FROM planes
  UNION ALL
  SELECT task.id, array_position(target.classes, source.classes[1]), indices, ARRAY(SELECT -unnest(weights)), 0 - bias FROM planes WHERE splits;

  IF setup.derived IS NOT NULL THEN
    numbers := (SELECT jsonb_object_agg(old, new) FROM unnest(old_numbers, new_numbers) m(old, new));
    setup.derived := setup.derived || jsonb_build_object(
      'bins', perceptron.renumbered(setup.derived -> 'bins', numbers), 'knots', perceptron.renumbered(setup.derived -> 'knots', numbers));
  END IF;
  -- A model that turns from the practical preset to the textbook gives up its probabilities.
  IF task.preset = 'textbook' AND (perceptron.job(task.from_job)).preset <> 'textbook' THEN
    result.slope := NULL;
    result.intercept := NULL;
  END IF;
  -- The scores s and −s have the probabilities of s alone at half its slope.
  INSERT INTO perceptron.start_scalings
  SELECT task.id, array_agg(m.new ORDER BY m.new), array_agg(s.shift ORDER BY m.new), array_agg(s.scale ORDER BY m.new), setup.derived,
    CASE WHEN task.threshold = 'none' THEN 0 ELSE result.threshold END,
    CASE WHEN splits THEN result.slope / 2 ELSE result.slope END, CASE WHEN splits THEN result.slope * 0 ELSE result.intercept END
  FROM unnest(setup.offsets, setup.scales, setup.indices) WITH ORDINALITY s(shift, scale, i, place)
  JOIN unnest(old_numbers, new_numbers) m(old, new) ON m.old = coalesce(s.i, s.place)
  HAVING count(*) > 0 OR setup.derived IS NOT NULL OR result.slope IS NOT NULL;
END $$;
COMMENT ON FUNCTION perceptron.inherit IS 'Internal: copies a model into a new job, matching features and classes by name. It refuses a dataset that would lose some.';

-- Two samples count as the same row if their labels, keys and non-zero values are equal, which new features do not change. Values that
-- recur within a dataset prove nothing. The ends of the datasets show a file that has grown, and comparing only them bounds the time.
CREATE OR REPLACE FUNCTION perceptron.repeats_rows(batch bigint, earlier bigint) RETURNS boolean
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  WITH ends AS (
    SELECT d.id, sha256(record_send(ROW(s.label, s.key, array_remove(s.features, 0)))) AS content
    FROM perceptron.datasets d, LATERAL (
      SELECT * FROM perceptron.samples WHERE dataset_id = d.id AND sample <= 2000
      UNION ALL
      SELECT * FROM perceptron.samples WHERE dataset_id = d.id AND sample > greatest(d.samples - 2000, 2000)) s
    WHERE d.id IN (batch, earlier))
  SELECT EXISTS (SELECT FROM perceptron.datasets a JOIN perceptron.datasets b USING (digest) WHERE a.id = batch AND b.id = earlier)
    OR 10 * (SELECT count(*) FROM (SELECT FROM ends GROUP BY content HAVING count(*) = 2 AND min(id) <> max(id)) shared)
      > (SELECT count(*) FROM ends WHERE id = batch)
$$;
COMMENT ON FUNCTION perceptron.repeats_rows IS 'Internal: whether over a tenth of a batch''s rows are in an earlier dataset too.';
