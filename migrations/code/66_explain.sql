CREATE OR REPLACE FUNCTION perceptron.explain(model perceptron.predictor, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE SET jit = off BEGIN ATOMIC
  WITH sample AS MATERIALIZED (
    SELECT x, perceptron.weight_names(model.job_id, (x).indices) AS names
    FROM perceptron.checked(model.features, (explain.features, explain.indices)) c, perceptron.transformed(model, c) x)
  SELECT p.class, t.name, t.v, t.w, perceptron.times(t.w, t.v) + 0
  FROM sample, (SELECT * FROM perceptron.planes(model) OFFSET 0) p, LATERAL (
    SELECT f.k, f.name, f.v, perceptron.weight_of(p.weights, p.indices, coalesce(f.i, f.k::integer)) AS w
    FROM unnest(names, (x).features, (x).indices) WITH ORDINALITY f(name, v, i, k)
    UNION ALL SELECT NULL, NULL, 1, p.bias OFFSET 0) t
  ORDER BY p.place, t.k NULLS LAST;
END;
COMMENT ON FUNCTION perceptron.explain(perceptron.predictor, float8[], integer[]) IS 'explain, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.explain(model bigint, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.explain(perceptron.row_predictor(model), features, indices);
END;
COMMENT ON FUNCTION perceptron.explain(bigint, float8[], integer[]) IS 'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.';

CREATE OR REPLACE FUNCTION perceptron.explain(model text, features float8[], indices integer[] DEFAULT NULL)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT * FROM perceptron.explain(perceptron.row_predictor(model), features, indices);
END;
COMMENT ON FUNCTION perceptron.explain(text, float8[], integer[]) IS 'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.';
