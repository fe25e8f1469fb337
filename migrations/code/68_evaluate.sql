CREATE OR REPLACE FUNCTION perceptron.holdout(job bigint)
RETURNS TABLE (sample integer, key text, line bigint, label text, features float8[], indices integer[])
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT s.sample, s.key, s.line, s.label, s.features, s.indices
  FROM perceptron.job(job) j LEFT JOIN perceptron.setups p ON p.job_id = j.id, unnest(p.held_out) h(sample)
  JOIN LATERAL (SELECT * FROM perceptron.samples WHERE dataset_id = j.dataset_id AND sample = h.sample) s ON true
  ORDER BY s.sample
$$;
COMMENT ON FUNCTION perceptron.holdout IS 'The samples that a job kept out of training.';

CREATE OR REPLACE FUNCTION perceptron.confusion(job bigint) RETURNS TABLE (label text, prediction text, samples integer, held_out boolean)
LANGUAGE sql STABLE SET search_path = pg_catalog, pg_temp SET jit = off AS $$
  SELECT a.label, b.label, coalesce(c.samples, 0), j.holdout > 0
  FROM perceptron.job(perceptron.model_id(job::text)) j
  JOIN perceptron.datasets d ON d.id = j.dataset_id
  CROSS JOIN unnest(d.classes) WITH ORDINALITY a(label, class)
  CROSS JOIN unnest(d.classes) WITH ORDINALITY b(label, class)
  LEFT JOIN perceptron.confusions c ON c.job_id = j.id AND c.held_out = (j.holdout > 0) AND NOT c.out_of_fold
    AND c.class = a.class AND c.prediction = b.class
  ORDER BY a.class, b.class
$$;
COMMENT ON FUNCTION perceptron.confusion IS 'A model''s confusion matrix, a row for each cell: on its held-out samples if it has any, else on its training samples.';
