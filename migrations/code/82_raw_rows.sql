CREATE OR REPLACE FUNCTION perceptron.row_scores(m perceptron.predictor, e perceptron.encoder, raw jsonb) RETURNS float8[] STABLE
RETURN perceptron.scores(m, perceptron.encode_with(e, raw));
COMMENT ON FUNCTION perceptron.row_scores IS 'Internal: the score of a raw row for each weight vector.';

CREATE OR REPLACE FUNCTION perceptron.row_label(m perceptron.predictor, e perceptron.encoder, raw jsonb) RETURNS text STABLE
RETURN m.classes[perceptron.decide(perceptron.row_scores(m, e, raw), m.threshold)];
COMMENT ON FUNCTION perceptron.row_label IS 'Internal: lets predict_row load a model once.';

CREATE OR REPLACE FUNCTION perceptron.predict_row(model bigint, raw jsonb) RETURNS text STABLE
RETURN perceptron.row_label(perceptron.predictor(model), perceptron.encoder(model), raw);
COMMENT ON FUNCTION perceptron.predict_row(bigint, jsonb) IS 'The label that a model predicts for a raw row, such as to_jsonb(t).';

CREATE OR REPLACE FUNCTION perceptron.predict_row(model text, raw jsonb) RETURNS text STABLE
RETURN CASE WHEN perceptron.as_planned(model) THEN perceptron.predict_row(perceptron.planned_job(model), raw)
            WHEN model IS NOT NULL THEN perceptron.predict_row(perceptron.model_id(model), raw) END;
COMMENT ON FUNCTION perceptron.predict_row(text, jsonb) IS 'The label that a model predicts for a raw row, such as to_jsonb(t).';

CREATE OR REPLACE FUNCTION perceptron.score_row(model bigint, raw jsonb) RETURNS float8 STABLE
RETURN perceptron.highest(perceptron.row_scores(perceptron.predictor(model), perceptron.encoder(model), raw));
COMMENT ON FUNCTION perceptron.score_row(bigint, jsonb) IS 'score, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.score_row(model text, raw jsonb) RETURNS float8 STABLE
RETURN CASE WHEN perceptron.as_planned(model) THEN perceptron.score_row(perceptron.planned_job(model), raw)
            WHEN model IS NOT NULL THEN perceptron.score_row(perceptron.model_id(model), raw) END;
COMMENT ON FUNCTION perceptron.score_row(text, jsonb) IS 'score, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.explain_row(model bigint, raw jsonb)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT e.* FROM perceptron.encode_with(perceptron.encoder(model), raw) x, perceptron.explain(model, x.features, x.indices) e;
END;
COMMENT ON FUNCTION perceptron.explain_row(bigint, jsonb) IS 'explain, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.explain_row(model text, raw jsonb)
RETURNS TABLE (class text, feature text, value float8, weight float8, contribution float8) STABLE BEGIN ATOMIC
  SELECT e.* FROM perceptron.encode_with(perceptron.encoder(model), raw) x, perceptron.explain(model, x.features, x.indices) e;
END;
COMMENT ON FUNCTION perceptron.explain_row(text, jsonb) IS 'explain, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.influence_row(model bigint, raw jsonb)
RETURNS TABLE (class text, sample integer, key text, line bigint, label text, updates bigint, contribution float8) STABLE BEGIN ATOMIC
  SELECT e.* FROM perceptron.encode_with(perceptron.encoder(model), raw) x, perceptron.influence(model, x.features, x.indices) e;
END;
COMMENT ON FUNCTION perceptron.influence_row(bigint, jsonb) IS 'influence, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.influence_row(model text, raw jsonb)
RETURNS TABLE (class text, sample integer, key text, line bigint, label text, updates bigint, contribution float8) STABLE BEGIN ATOMIC
  SELECT e.* FROM perceptron.encode_with(perceptron.encoder(model), raw) x, perceptron.influence(model, x.features, x.indices) e;
END;
COMMENT ON FUNCTION perceptron.influence_row(text, jsonb) IS 'influence, for a raw row.';
