CREATE OR REPLACE FUNCTION perceptron.predict_encoded(model perceptron.predictor, x perceptron.encoded) RETURNS text STABLE
RETURN perceptron.predict(model, x.features, x.indices);
COMMENT ON FUNCTION perceptron.predict_encoded IS 'Internal: lets predict_row encode a row once.';

CREATE OR REPLACE FUNCTION perceptron.score_encoded(model perceptron.predictor, x perceptron.encoded) RETURNS float8 STABLE
RETURN perceptron.score(model, x.features, x.indices);
COMMENT ON FUNCTION perceptron.score_encoded IS 'Internal: lets score_row encode a row once.';

CREATE OR REPLACE FUNCTION perceptron.predict_row(model bigint, raw jsonb) RETURNS text STABLE
RETURN perceptron.predict_encoded(perceptron.row_predictor(model), perceptron.encode_with(perceptron.encoder(model), raw));
COMMENT ON FUNCTION perceptron.predict_row(bigint, jsonb) IS 'The label that a model predicts for a raw row, such as to_jsonb(t).';

CREATE OR REPLACE FUNCTION perceptron.predict_row(model text, raw jsonb) RETURNS text STABLE
RETURN perceptron.predict_encoded(perceptron.row_predictor(model), perceptron.encode_with(perceptron.encoder(model), raw));
COMMENT ON FUNCTION perceptron.predict_row(text, jsonb) IS 'The label that a model predicts for a raw row, such as to_jsonb(t).';

CREATE OR REPLACE FUNCTION perceptron.score_row(model bigint, raw jsonb) RETURNS float8 STABLE
RETURN perceptron.score_encoded(perceptron.row_predictor(model), perceptron.encode_with(perceptron.encoder(model), raw));
COMMENT ON FUNCTION perceptron.score_row(bigint, jsonb) IS 'score, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.score_row(model text, raw jsonb) RETURNS float8 STABLE
RETURN perceptron.score_encoded(perceptron.row_predictor(model), perceptron.encode_with(perceptron.encoder(model), raw));
COMMENT ON FUNCTION perceptron.score_row(text, jsonb) IS 'score, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.probability_row(model bigint, raw jsonb, class text) RETURNS float8 STABLE
RETURN perceptron.class_probability(perceptron.row_predictor(model), perceptron.encode_with(perceptron.encoder(model), raw), class);
COMMENT ON FUNCTION perceptron.probability_row(bigint, jsonb, text) IS 'probability, for a raw row.';

CREATE OR REPLACE FUNCTION perceptron.probability_row(model text, raw jsonb, class text) RETURNS float8 STABLE
RETURN perceptron.class_probability(perceptron.row_predictor(model), perceptron.encode_with(perceptron.encoder(model), raw), class);
COMMENT ON FUNCTION perceptron.probability_row(text, jsonb, text) IS 'probability, for a raw row.';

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
