CREATE OR REPLACE FUNCTION perceptron.exact_exp(t float8) RETURNS float8
LANGUAGE plpgsql IMMUTABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  k float8;
  q float8;
  series float8 := 0;
  factorial float8 := 6227020800; -- 13!
BEGIN
  IF t < -708 THEN
    RETURN 0;
  END IF;
  k := floor(t * 1.4426950408889634::float8 + 0.5::float8);
  q := t - k * 0.6931471803691238::float8 - k * 1.9082149292705877e-10::float8;
  FOR n IN REVERSE 13 .. 0 LOOP
    series := perceptron.times(series, q) + 1 / factorial;
    factorial := factorial / greatest(n, 1);
  END LOOP;
  RETURN series * 2::float8 ^ k;
END $$;
COMMENT ON FUNCTION perceptron.exact_exp IS 'Internal: exp(t) for t ≤ 0, as docs/arithmetic.md defines it. It has the same bits on every machine.';

CREATE OR REPLACE FUNCTION perceptron.calibrated(job bigint, classes text[], slope float8, intercept float8, scores float8[], class text) RETURNS float8
LANGUAGE plpgsql IMMUTABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  wanted integer := coalesce(array_position(classes, class), array_position(classes, perceptron.canonical(class)));
  logits float8[];
  top float8;
  total float8 := 0;
BEGIN
  IF job IS NULL OR class IS NULL THEN
    RETURN NULL;
  ELSIF slope IS NULL THEN
    RAISE feature_not_supported USING MESSAGE = format('the model of job %s has no probabilities', job),
      HINT = 'train with `--preset practical` or `ctl tune`, on enough samples for folds';
  ELSIF wanted IS NULL THEN
    PERFORM perceptron.require(false, 'class', format('%s is not one of the model''s', to_json(class)),
      format('its classes are %s', to_json(classes[:20])) || CASE WHEN cardinality(classes) > 20 THEN ' and more' ELSE '' END);
  ELSIF scores IS NULL THEN
    RETURN NULL;
  END IF;
  FOR k IN 1 .. cardinality(scores) LOOP
    logits[k] := perceptron.times(slope, scores[k]);
  END LOOP;
  IF cardinality(scores) = 1 THEN
    logits := ARRAY[0, logits[1] + intercept];
  END IF;
  top := perceptron.highest(logits);
  FOR k IN 1 .. cardinality(logits) LOOP
    total := total + perceptron.exact_exp(logits[k] - top);
  END LOOP;
  RETURN perceptron.exact_exp(logits[wanted] - top) / total;
END $$;
COMMENT ON FUNCTION perceptron.calibrated IS 'Internal: the probability of a class, given a sample''s scores.';

CREATE OR REPLACE FUNCTION perceptron.class_probability(m perceptron.predictor, x perceptron.encoded, class text) RETURNS float8 STABLE
RETURN perceptron.calibrated(m.job_id, m.classes, m.slope, m.intercept, perceptron.scores(m, x), class);
COMMENT ON FUNCTION perceptron.class_probability IS 'Internal: probability, for a model that is loaded already.';

CREATE OR REPLACE FUNCTION perceptron.probability(model bigint, features float8[], class text, indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN perceptron.class_probability(perceptron.row_predictor(model, load_binary => true), (features, indices), class);
COMMENT ON FUNCTION perceptron.probability(bigint, float8[], text, integer[]) IS 'The calibrated probability of a class for unscaled features. It is an error if the model has no probabilities, or no such class.';

CREATE OR REPLACE FUNCTION perceptron.probability(model text, features float8[], class text, indices integer[] DEFAULT NULL) RETURNS float8 STABLE
RETURN perceptron.class_probability(perceptron.row_predictor(model, load_binary => true), (features, indices), class);
COMMENT ON FUNCTION perceptron.probability(text, float8[], text, integer[]) IS 'probability, for a model given by name.';
