-- +goose Up
CREATE TABLE perceptron.results (
  job_id           bigint PRIMARY KEY REFERENCES perceptron.tasks,
  kept             text NOT NULL CONSTRAINT known_kept CHECK (kept IN ('last', 'average', 'best')),
  kept_epoch       integer NOT NULL,
  train_accuracy   float8 NOT NULL,
  holdout_accuracy float8,
  loss             float8 NOT NULL,
  digest           text NOT NULL
);
COMMENT ON TABLE perceptron.results IS 'Internal: the stored part of the view models.';
COMMENT ON COLUMN perceptron.results.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.results.kept IS 'Which weights predict: last, average or best.';
COMMENT ON COLUMN perceptron.results.kept_epoch IS 'The last epoch that went into the kept weights.';
COMMENT ON COLUMN perceptron.results.train_accuracy IS 'The share of training samples that the kept weights get right.';
COMMENT ON COLUMN perceptron.results.holdout_accuracy IS 'The same for the held-out samples. Null if there are none.';
COMMENT ON COLUMN perceptron.results.loss IS 'L(w,b) = −Σ y·s over the training samples that the kept weights misclassify; under the rival rule, for their own class and their rival.';
COMMENT ON COLUMN perceptron.results.digest IS 'SHA-256 of the data''s digest, the settings, every update and the weights, in hex.';

CREATE TABLE perceptron.weights (
  job_id          bigint NOT NULL REFERENCES perceptron.results DEFERRABLE INITIALLY DEFERRED,
  class           text NOT NULL,
  weights         float8[],
  bias            float8 NOT NULL,
  final_weights   float8[],
  final_bias      float8 NOT NULL,
  indices         integer[],
  support         integer[],
  support_weights float8[],
  PRIMARY KEY (job_id, class)
);
ALTER TABLE perceptron.weights ALTER weights SET STORAGE EXTERNAL, ALTER final_weights SET STORAGE EXTERNAL,
  ALTER indices SET STORAGE EXTERNAL;
COMMENT ON TABLE perceptron.weights IS 'A model''s weights: one row if there are two classes, else one for each class. They apply to scaled features.';
COMMENT ON COLUMN perceptron.weights.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.weights.class IS 'The class that a high score stands for.';
COMMENT ON COLUMN perceptron.weights.weights IS 'The kept weights, which predict. Null with a kernel.';
COMMENT ON COLUMN perceptron.weights.bias IS 'The kept bias.';
COMMENT ON COLUMN perceptron.weights.final_weights IS 'The weights after the last update. Null with a kernel.';
COMMENT ON COLUMN perceptron.weights.final_bias IS 'The bias after the last update.';
COMMENT ON COLUMN perceptron.weights.indices IS 'For a sparse dataset, the features listed in weights and final_weights; both are 0 for the rest.';
COMMENT ON COLUMN perceptron.weights.support IS 'With a kernel, the samples that take part in a score.';
COMMENT ON COLUMN perceptron.weights.support_weights IS 'The kept α·y of those samples.';

CREATE TABLE perceptron.confusions (
  job_id     bigint NOT NULL REFERENCES perceptron.results,
  held_out   boolean NOT NULL,
  class      smallint NOT NULL,
  prediction smallint NOT NULL,
  samples    integer NOT NULL,
  PRIMARY KEY (job_id, held_out, class, prediction)
);
COMMENT ON TABLE perceptron.confusions IS 'Internal: the non-zero cells of each model''s confusion matrices.';
COMMENT ON COLUMN perceptron.confusions.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.confusions.held_out IS 'Whether the cell counts held-out or training samples.';
COMMENT ON COLUMN perceptron.confusions.class IS 'The true class: datasets.classes[class].';
COMMENT ON COLUMN perceptron.confusions.prediction IS 'The predicted class, likewise.';
COMMENT ON COLUMN perceptron.confusions.samples IS 'How many samples.';

-- No foreign key on job_id: the history outlives a deleted job.
CREATE TABLE perceptron.model_names (
  id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  name        text NOT NULL,
  job_id      bigint NOT NULL,
  previous_id bigint,
  set_by      text NOT NULL,
  set_at      timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX model_names_name ON perceptron.model_names (name, id);
CREATE INDEX model_names_job ON perceptron.model_names (job_id);
COMMENT ON TABLE perceptron.model_names IS 'Every time that a name was given to a model. A name means the job in its last row.';
COMMENT ON COLUMN perceptron.model_names.id IS 'The order of the changes.';
COMMENT ON COLUMN perceptron.model_names.name IS 'The name.';
COMMENT ON COLUMN perceptron.model_names.job_id IS 'The job whose model it then meant.';
COMMENT ON COLUMN perceptron.model_names.previous_id IS 'The row that a rollback from this one returns to.';
COMMENT ON COLUMN perceptron.model_names.set_by IS 'The role that set it.';
COMMENT ON COLUMN perceptron.model_names.set_at IS 'When.';

CREATE VIEW perceptron.current_names AS
SELECT id, name, job_id, previous_id, set_by, set_at FROM perceptron.model_names n
WHERE NOT EXISTS (SELECT FROM perceptron.model_names later WHERE later.name = n.name AND later.id > n.id);
COMMENT ON VIEW perceptron.current_names IS 'The last row of model_names for each name.';

CREATE VIEW perceptron.models AS
SELECT r.job_id, (SELECT n.name FROM perceptron.current_names n WHERE n.job_id = r.job_id ORDER BY n.id DESC LIMIT 1) AS name,
  r.kept, r.kept_epoch, r.train_accuracy, r.holdout_accuracy, r.loss, r.digest
FROM perceptron.results r;
COMMENT ON VIEW perceptron.models IS 'One row for each job that succeeded.';
COMMENT ON COLUMN perceptron.models.name IS 'The newest name that means this model now.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.feature_names(dataset bigint, indices integer[]) RETURNS text[]
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  names text[];
  base integer;
BEGIN
  SELECT feature_names, encoding ->> 'index_base' INTO names, base FROM perceptron.datasets WHERE id = dataset;
  IF indices IS NULL THEN
    RETURN names;
  ELSIF names IS NULL THEN
    RETURN ARRAY(SELECT (unnest(indices) - 1 + base)::text);
  END IF;
  -- A join, because a subscript of a text array costs time in its position.
  RETURN ARRAY(SELECT name FROM unnest(indices) WITH ORDINALITY wanted(i, place)
               JOIN unnest(names) WITH ORDINALITY known(name, i) USING (i) ORDER BY place);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.feature_names IS 'The names of the features that an indices column lists; of all, if it is null.';

CREATE VIEW perceptron.coefficients AS
SELECT w.job_id, w.class, c.feature, c.weight, coalesce(c.number, c.place)::integer AS number
FROM perceptron.weights w
JOIN perceptron.tasks j ON j.id = w.job_id
CROSS JOIN LATERAL unnest(perceptron.feature_names(j.dataset_id, w.indices), w.weights, w.indices)
  WITH ORDINALITY c(feature, weight, number, place)
WHERE w.weights IS NOT NULL;
COMMENT ON VIEW perceptron.coefficients IS 'The kept weights, a row for each. For a sparse dataset, a feature with no row has weight 0.';
COMMENT ON COLUMN perceptron.coefficients.job_id IS 'The job that made the model.';
COMMENT ON COLUMN perceptron.coefficients.class IS 'The class that a high score stands for.';
COMMENT ON COLUMN perceptron.coefficients.feature IS 'The feature''s name.';
COMMENT ON COLUMN perceptron.coefficients.weight IS 'Its weight, which applies to the scaled value.';
COMMENT ON COLUMN perceptron.coefficients.number IS 'The feature''s number, from 1.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.model_id(model text, missing_ok boolean DEFAULT false) RETURNS bigint
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  job bigint;
BEGIN
  IF model ~ '^[0-9]{1,18}$' THEN
    job := model;
  ELSE
    SELECT job_id INTO job FROM perceptron.model_names WHERE name = model ORDER BY id DESC LIMIT 1;
  END IF;
  IF EXISTS (SELECT FROM perceptron.results WHERE job_id = job) THEN
    RETURN job;
  ELSIF missing_ok THEN
    RETURN NULL;
  ELSIF job IS NULL THEN
    RAISE no_data_found USING MESSAGE = format('there is no model %s', to_json(model)), HINT = '`ctl model list` shows what there is';
  ELSIF model !~ '^[0-9]+$' THEN
    RAISE no_data_found USING MESSAGE = format('the model named %s, of job %s, was deleted', to_json(model), job),
      HINT = '`ctl model rollback` or `ctl model name` gives the name to another';
  END IF;
  RAISE no_data_found USING MESSAGE = format('job %s has no model: its state is %s', job, (perceptron.job(job)).state),
    HINT = format('`ctl job show %s` says more', job);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.model_id IS 'The id of the job whose model a name or an id refers to. If there is none, that is an error, or with missing_ok null.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.record_name(name text, job bigint, set_by text) RETURNS void
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  last perceptron.model_names;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron model ' || name, 0));
  SELECT * INTO last FROM perceptron.model_names n WHERE n.name = record_name.name ORDER BY n.id DESC LIMIT 1;
  IF last.job_id IS DISTINCT FROM job THEN
    INSERT INTO perceptron.model_names (name, job_id, previous_id, set_by) VALUES (name, job, last.id, set_by);
  END IF;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.record_name IS 'Internal: adds a row to model_names, unless the name means that job already.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.name_model(job bigint, name text) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM perceptron.require_name(name);
  -- The lock keeps the job from being deleted, as unnamed, meanwhile.
  PERFORM FROM perceptron.tasks WHERE id = job FOR KEY SHARE;
  PERFORM perceptron.record_name(name, perceptron.model_id(job::text), session_user);
  RETURN job;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.name_model IS 'Makes a name mean a job''s model from now on. Returns the job''s id.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.rollback_model(name text) RETURNS bigint
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  entry perceptron.model_names;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron model ' || name, 0));
  SELECT * INTO entry FROM perceptron.model_names n WHERE n.name = rollback_model.name ORDER BY n.id DESC LIMIT 1;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('no model is named %s', to_json(name)), HINT = '`ctl model list` shows what there is';
  END IF;
  LOOP
    SELECT * INTO entry FROM perceptron.model_names WHERE id = entry.previous_id;
    IF NOT FOUND THEN
      RAISE no_data_found USING MESSAGE = format('%s has no earlier model to go back to', to_json(name));
    END IF;
    PERFORM FROM perceptron.tasks WHERE id = entry.job_id FOR KEY SHARE;
    EXIT WHEN FOUND;
  END LOOP;
  INSERT INTO perceptron.model_names (name, job_id, previous_id, set_by)
  VALUES (name, entry.job_id, entry.previous_id, session_user);
  RETURN entry.job_id;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.rollback_model IS 'Makes a name mean the model that it meant before, passing over deleted ones. A second call goes further back. Returns that job''s id.';

-- A query that gives a model by name asks for every row whether the name still
-- means the job that the planner loaded. Looking that up costs three times as much
-- as the score, so the transaction notes each answer in a setting.
--
-- An answer holds for as long as the snapshot is the same, with two exceptions, in
-- which nothing is noted. A snapshot does not show the transaction's own changes,
-- and on a standby its text leaves out the transactions that are still running.
-- RESET ALL makes the transaction forget its changes, so an answer must also hold in its newest view.

CREATE FUNCTION perceptron.answer(model text, job bigint) RETURNS text STABLE
RETURN (E'\n' || model || '@' || job::text || '@') || pg_current_snapshot()::text || E'\n';
COMMENT ON FUNCTION perceptron.answer IS 'Internal: the note that a name means a job under the present snapshot.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.newest_model_id(model text) RETURNS bigint
LANGUAGE plpgsql VOLATILE SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN perceptron.model_id(model, missing_ok => true);
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.newest_model_id IS 'Internal: model_id as a new statement would see it, even from an older cursor.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.look_up_name(model text, job bigint) RETURNS boolean
LANGUAGE plpgsql STABLE STRICT SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  noted text := coalesce(current_setting('perceptron.answers', true), '');
BEGIN
  IF perceptron.model_id(model, missing_ok => true) IS DISTINCT FROM job THEN
    RETURN false;
  END IF;
  IF noted = 'off' OR pg_is_in_recovery() THEN
    RETURN true;
  ELSIF perceptron.newest_model_id(model) = job THEN
    noted := CASE WHEN strpos(noted, '@' || pg_current_snapshot() || E'\n') > 0 THEN noted ELSE '' END;
    PERFORM set_config('perceptron.answers', noted || perceptron.answer(model, job), true);
  END IF;
  RETURN true;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.look_up_name IS 'Internal: whether a name means a job''s model. It notes a yes, and drops the notes of other snapshots.';

CREATE FUNCTION perceptron.still_means(model text, job bigint) RETURNS boolean STABLE
RETURN CASE WHEN strpos(current_setting('perceptron.answers', true), perceptron.answer(model, job)) > 0 THEN true
            ELSE perceptron.look_up_name(model, job) END;
COMMENT ON FUNCTION perceptron.still_means IS 'Internal: look_up_name, at once if the answer is noted.';

-- +goose StatementBegin
CREATE FUNCTION perceptron.forget_answers() RETURNS trigger
LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  PERFORM set_config('perceptron.answers', 'off', true);
  RETURN NULL;
END $$;
-- +goose StatementEnd
COMMENT ON FUNCTION perceptron.forget_answers IS 'Internal: the trigger that ends the notes of a transaction which names or deletes a model.';
CREATE TRIGGER forget_answers BEFORE INSERT ON perceptron.model_names EXECUTE FUNCTION perceptron.forget_answers();
CREATE TRIGGER forget_answers BEFORE DELETE ON perceptron.results EXECUTE FUNCTION perceptron.forget_answers();
ALTER TABLE perceptron.model_names ENABLE ALWAYS TRIGGER forget_answers;
ALTER TABLE perceptron.results ENABLE ALWAYS TRIGGER forget_answers;
