-- +goose Up
CREATE TABLE perceptron.code (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  revision integer NOT NULL,
  hash     text NOT NULL,
  names    text[] NOT NULL
);
COMMENT ON TABLE perceptron.code IS 'Internal: one row, which says whose functions, views, types and triggers are installed.';
COMMENT ON COLUMN perceptron.code.only_row IS 'Always true.';
COMMENT ON COLUMN perceptron.code.revision IS 'Higher for later code.';
COMMENT ON COLUMN perceptron.code.hash IS 'SHA-256 of its text, in hex.';
COMMENT ON COLUMN perceptron.code.names IS 'Its functions, views and types. An upgrade takes any others for the user''s own, and leaves them.';

-- These are the names that migrations 2 to 15 defined when they were released.
INSERT INTO perceptron.code (revision, hash, names) VALUES (0, '', '{
  alive, alphas, answer, as_seen, averaged, begin_import, cancel, cancel_search, canonical, careful_sum, cell_number, cell_of,
  changes, check_import, check_sample, claim, class_trajectory, close_checkpoint, coefficients, confusion, current_names,
  dataset_id, delete_dataset, delete_job, dense_sum, divide, encode_indexed, encode_row, encode_with, encoded, encoder,
  end_attempt, enqueue, erase, expire, explain, explain_row, feature_names, fence, forget_answers, grant_rights, guard, holdout,
  if_finite, importing, influence, influence_row, inherit, inner_product, job, jobs, look_up_name, model_id, models, move,
  name_model, narrowed, newest_model_id, note_wait, number_in, plane_score, planes, planned_job, predict, predict_encoded,
  predict_named, predict_row, predictor, prune, record_name, remove, replay, require, require_choice, require_linear,
  require_name, rescue, retry, rollback_model, rounded, scaled, score, score_encoded, score_named, score_row, search, search_row,
  settle_search, shares, shortest, silence_limit, steady, steady_since, steps, steps_by_class, still_means, submit, sum_scaled,
  sum_up_to_16, sum_up_to_24, sum_up_to_32, sum_up_to_8, sum_wide, sum_within, suspects, take_over, terms, times, trajectory,
  trials, vector, weight_of, weights_at, weights_for, winner}');

CREATE TABLE perceptron.roles (
  role   text NOT NULL,
  rights text NOT NULL,
  PRIMARY KEY (role, rights)
);
COMMENT ON TABLE perceptron.roles IS 'Internal: what grant_rights has given, so that an upgrade can give it again.';
COMMENT ON COLUMN perceptron.roles.role IS 'The role''s name.';
COMMENT ON COLUMN perceptron.roles.rights IS 'The set of rights, such as reader.';

-- Earlier grants were not recorded. A role that holds only part of a set got it by hand, and must not gain the rest.
WITH held AS (
  SELECT grantee, array_agg(name::text) AS objects FROM (
    SELECT proname, proowner, proacl FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
    UNION ALL
    SELECT relname, relowner, relacl FROM pg_class WHERE relnamespace = 'perceptron'::regnamespace) o(name, owner, acl), aclexplode(acl)
  WHERE grantee NOT IN (0, owner) AND privilege_type IN ('EXECUTE', 'SELECT') GROUP BY grantee
), reading AS (
  SELECT '{alphas, attempts, checkpoints, coefficients, confusions, current_names, dataset_names, datasets, epochs, jobs, migrations,
    model_names, models, removals, results, samples, searches, setups, snapshots, start_scalings, starts, steps, tasks, trial_scores,
    trials, updates, watch, weights, workers}'::text[] AS relations
)
INSERT INTO perceptron.roles
SELECT pg_get_userbyid(grantee), rights FROM held, reading, LATERAL (VALUES
  ('reader', relations),
  ('submitter', relations || '{begin_import, importing, submit, cancel, retry, expire, search, cancel_search, name_model, rollback_model}'),
  ('worker', '{claim, close_checkpoint, end_attempt, note_wait, rescue, expire}')) sets(rights, needed)
WHERE objects @> needed;
