--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: perceptron; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA perceptron;


--
-- Name: SCHEMA perceptron; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA perceptron IS 'Perceptrail: datasets, jobs, every update, and models.';


--
-- Name: perceptron_queue; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA perceptron_queue;


--
-- Name: SCHEMA perceptron_queue; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA perceptron_queue IS 'River''s queue. Nothing here is kept for long.';


--
-- Name: recorded; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA recorded;


--
-- Name: encoded; Type: TYPE; Schema: perceptron; Owner: -
--

CREATE TYPE perceptron.encoded AS (
	features double precision[],
	indices integer[]
);


--
-- Name: TYPE encoded; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TYPE perceptron.encoded IS 'Features as in samples.';


--
-- Name: encoder; Type: TYPE; Schema: perceptron; Owner: -
--

CREATE TYPE perceptron.encoder AS (
	features integer,
	sparse boolean,
	index_base integer,
	names text[],
	firsts integer[],
	lasts integer[],
	fills double precision[],
	words text[]
);


--
-- Name: TYPE encoder; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TYPE perceptron.encoder IS 'A dataset''s encoding, ready to use. Each input column has a name and a first feature. One of categories also has a last, and a word for each feature. LIBSVM has an index_base instead.';


--
-- Name: predictor; Type: TYPE; Schema: perceptron; Owner: -
--

CREATE TYPE perceptron.predictor AS (
	job_id bigint,
	features integer,
	classes text[],
	weights double precision[],
	indices integer[],
	ends integer[],
	biases double precision[],
	scale_indices integer[],
	offsets double precision[],
	scales double precision[],
	keys bigint[]
);


--
-- Name: TYPE predictor; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TYPE perceptron.predictor IS 'A linear model, ready to score with. The weights of class k end at weights[ends[k]]. With three or more classes, keys holds k × 2³² + index, which ascends.';


--
-- Name: vector; Type: TYPE; Schema: perceptron; Owner: -
--

CREATE TYPE perceptron.vector AS (
	indices integer[],
	weights double precision[],
	bias double precision
);


--
-- Name: TYPE vector; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TYPE perceptron.vector IS 'Weights and a bias. indices is null if the weights are dense.';


--
-- Name: river_job_state; Type: TYPE; Schema: perceptron_queue; Owner: -
--

CREATE TYPE perceptron_queue.river_job_state AS ENUM (
    'available',
    'cancelled',
    'completed',
    'discarded',
    'pending',
    'retryable',
    'running',
    'scheduled'
);


--
-- Name: silence_limit(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.silence_limit() RETURNS interval
    LANGUAGE sql IMMUTABLE
    RETURN '00:00:06'::interval;


--
-- Name: FUNCTION silence_limit(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.silence_limit() IS 'How long a worker, which reports every second, may be silent before it counts as dead.';


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: workers; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.workers (
    id bigint NOT NULL,
    host text NOT NULL,
    pid integer NOT NULL,
    build text NOT NULL,
    queues text[] NOT NULL,
    concurrency integer NOT NULL,
    memory bigint NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_at timestamp with time zone DEFAULT now() NOT NULL,
    stopped_at timestamp with time zone
)
WITH (fillfactor='50');


--
-- Name: TABLE workers; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.workers IS 'Every worker process. perceptron.alive(workers) tells whether one is alive.';


--
-- Name: COLUMN workers.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.id IS 'The worker''s number.';


--
-- Name: COLUMN workers.host; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.host IS 'Its host name.';


--
-- Name: COLUMN workers.pid; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.pid IS 'Its process id.';


--
-- Name: COLUMN workers.build; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.build IS 'Its version, commit and platform.';


--
-- Name: COLUMN workers.queues; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.queues IS 'The queues that it serves.';


--
-- Name: COLUMN workers.concurrency; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.concurrency IS 'How many jobs it runs at once.';


--
-- Name: COLUMN workers.memory; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.memory IS 'Bytes that it may use for datasets and jobs.';


--
-- Name: COLUMN workers.started_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.started_at IS 'When it started.';


--
-- Name: COLUMN workers.heartbeat_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.heartbeat_at IS 'When it last reported, by the database''s clock.';


--
-- Name: COLUMN workers.stopped_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.workers.stopped_at IS 'When it shut down. Null if it runs, or died.';


--
-- Name: alive(perceptron.workers); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.alive(worker perceptron.workers) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (((worker).stopped_at IS NULL) AND ((worker).heartbeat_at > (statement_timestamp() - perceptron.silence_limit())));


--
-- Name: FUNCTION alive(worker perceptron.workers); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.alive(worker perceptron.workers) IS 'Whether a worker is running and has reported lately.';


--
-- Name: answer(text, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.answer(model text, job bigint) RETURNS text
    LANGUAGE sql STABLE
    RETURN (((((('
'::text || model) || '@'::text) || (job)::text) || '@'::text) || (pg_current_snapshot())::text) || '
'::text);


--
-- Name: FUNCTION answer(model text, job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.answer(model text, job bigint) IS 'Internal: the note that a name means a job under the present snapshot.';


--
-- Name: as_seen(perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.as_seen(m perceptron.predictor, features double precision[], indices integer[]) RETURNS double precision[]
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF features IS NULL THEN
    RETURN NULL;
  ELSIF indices IS NOT NULL OR array_dims(features) IS DISTINCT FROM format('[1:%s]', m.features) THEN
    PERFORM perceptron.check_sample(m.features, features, indices),
      perceptron.require(m.scale_indices IS NOT NULL OR m.scales IS NULL, 'indices', 'cannot go with a model that scales dense features');
  END IF;
  IF indices IS NULL AND m.scale_indices IS NOT NULL THEN
    indices := ARRAY(SELECT generate_series(1, m.features));
  END IF;
  -- With no subquery, this expression is prepared once for a transaction.
  RETURN CASE WHEN m.scales IS NULL THEN features ELSE perceptron.scaled(features, indices, m.scale_indices, m.offsets, m.scales) END;
END $$;


--
-- Name: FUNCTION as_seen(m perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.as_seen(m perceptron.predictor, features double precision[], indices integer[]) IS 'Internal: a sample''s values under a model''s scaling.';


--
-- Name: averaged(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.averaged(job bigint) RETURNS TABLE(class integer, weights double precision[], indices integer[], bias double precision)
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
BEGIN
  IF (SELECT kept FROM perceptron.results WHERE job_id = job) = 'average' THEN
    RETURN QUERY SELECT array_position(m.classes, p.class), p.weights, p.indices, p.bias FROM perceptron.predictor(job) m, perceptron.planes(m) p;
    RETURN;
  END IF;
  -- The bias is feature 0.
  RETURN QUERY
  SELECT sums.class, coalesce(array_agg(w ORDER BY i) FILTER (WHERE i > 0), '{}'),
    CASE WHEN bool_or(sparse) THEN coalesce(array_agg(i ORDER BY i) FILTER (WHERE i > 0), '{}') END,
    CASE WHEN (perceptron.job(job)).no_bias THEN 0 ELSE sum(w) FILTER (WHERE i = 0) END
  FROM (
    SELECT terms.class, i, bool_or(sparse) AS sparse, sum(perceptron.times(share, x)) AS w
    FROM (SELECT v.class, v.share, v.indices IS NOT NULL AS sparse, unnest(v.bias || v.features) AS x,
            unnest(0 || coalesce(v.indices, ARRAY(SELECT generate_subscripts(v.features, 1)))) AS i
          FROM (SELECT h.class, h.share, h.indices, h.features, 1::float8 AS bias FROM perceptron.shares(job, 'average') h
                UNION ALL
                SELECT z.class, 1, z.indices, z.weights, z.bias FROM perceptron.snapshots z WHERE z.job_id = job AND z.step = 0) v) terms
    GROUP BY 1, 2) sums
  GROUP BY 1;
END $$;


--
-- Name: FUNCTION averaged(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.averaged(job bigint) IS 'Internal: a linear model''s averaged weights, from its log unless it kept them.';


--
-- Name: begin_import(text, integer, integer, text[], text[], integer[], boolean, bigint, integer, jsonb, text, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.begin_import(name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[], sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text, OUT id bigint, OUT created boolean) RETURNS record
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
#variable_conflict use_variable
DECLARE
  latest record;
  version integer;
BEGIN
  PERFORM perceptron.require_name(name);
  -- A second import of the name waits here, and then sees the first one's version.
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron dataset ' || name, 0));
  SELECT d.id, d.digest, d.encoding INTO latest FROM perceptron.datasets d
  WHERE d.name = name ORDER BY d.version DESC LIMIT 1;
  -- Equal samples can come from rules that would encode new rows differently.
  created := NOT FOUND OR latest.digest <> digest OR EXISTS (
    SELECT FROM unnest('{columns,index_base,positive,label_map}'::text[]) rule
    WHERE latest.encoding -> rule IS DISTINCT FROM encoding -> rule);
  IF NOT created THEN
    id := latest.id;
    RETURN;
  END IF;
  INSERT INTO perceptron.dataset_names AS n VALUES (name, 1)
  ON CONFLICT ON CONSTRAINT dataset_names_pkey DO UPDATE SET last_version = n.last_version + 1
  RETURNING n.last_version INTO version;
  INSERT INTO perceptron.datasets AS d (name, version, samples, features, feature_names, classes, class_counts,
    sparse, stored_values, label_runs, encoding, source, digest)
  VALUES (name, version, samples, features, feature_names, classes, class_counts,
    sparse, stored_values, label_runs, encoding, source, digest)
  RETURNING d.id INTO id;
END $$;


--
-- Name: FUNCTION begin_import(name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[], sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text, OUT id bigint, OUT created boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.begin_import(name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[], sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text, OUT id bigint, OUT created boolean) IS 'Internal: adds the next version of a dataset unless the latest has this content. The caller copies the samples in the same transaction.';


--
-- Name: cancel(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.cancel(job bigint) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  PERFORM perceptron.job(job);
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  IF task.finished_at IS NULL THEN
    PERFORM perceptron.move(task, 'cancelled', 'cancelled');
  ELSIF task.state <> 'cancelled' THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('job %s has already %s', job, task.state);
  END IF;
  RETURN job;
END $$;


--
-- Name: FUNCTION cancel(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.cancel(job bigint) IS 'Cancels a queued or running job at once, and returns its id. Its stored updates stay, and no more are added.';


--
-- Name: cancel_search(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.cancel_search(search bigint) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  -- Trials before the search, as a finishing trial locks them.
  PERFORM FROM perceptron.tasks WHERE search_id = search AND finished_at IS NULL ORDER BY id FOR NO KEY UPDATE;
  UPDATE perceptron.searches SET state = 'cancelled' WHERE id = search AND state IN ('running', 'cancelled');
  IF NOT FOUND THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('search %s has already %s', search, (perceptron.search_row(search)).state);
  END IF;
  PERFORM perceptron.move(t, 'cancelled', 'cancelled') FROM perceptron.tasks t WHERE search_id = search AND finished_at IS NULL;
  RETURN search;
END $$;


--
-- Name: FUNCTION cancel_search(search bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.cancel_search(search bigint) IS 'Cancels a search''s unfinished trials, so that it has no winner. Returns its id.';


--
-- Name: canonical(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.canonical(cell text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
DECLARE
  space text;
BEGIN
  cell := btrim(cell, E' \t\n\r\f\x0b');
  IF cell ~ '[^ -~]' THEN
    -- Unicode's other white space, spelled in UTF-8 so that it suits an SQL_ASCII database too.
    space := convert_from('( |\302\205|\302\240|\341\232\200|'
      '\342\200\200|\342\200\201|\342\200\202|\342\200\203|\342\200\204|\342\200\205|'
      '\342\200\206|\342\200\207|\342\200\210|\342\200\211|\342\200\212|'
      '\342\200\250|\342\200\251|\342\200\257|\342\201\237|\343\200\200)+', 'UTF8');
    cell := regexp_replace(cell, '^' || space || '|' || space || '$', '', 'g');
    cell := CASE getdatabaseencoding() WHEN 'UTF8' THEN normalize(cell) ELSE cell END;
  END IF;
  RETURN CASE
    WHEN cell IS NULL OR lower(cell COLLATE "C") IN ('', 'na', 'n/a', 'nan', 'null', '?') THEN NULL
    WHEN lower(cell COLLATE "C") IN ('true', 'false') THEN lower(cell COLLATE "C")
    WHEN cell ~ '^[+-]?[0-9]+$' THEN cell::numeric::text
    WHEN cell !~ '^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$' THEN cell
    -- An exponent that not even numeric can take.
    WHEN cell ~ '[eE][+-]?0*[1-9][0-9]{4}' THEN CASE WHEN cell ~ '^[-+0.]+[eE]|[eE]-' THEN '0' ELSE cell END
    WHEN abs(cell::numeric) < 2.4703282292062328e-324 THEN '0'
    WHEN abs(cell::numeric) > 1.7976931348623158e308 THEN cell
    ELSE perceptron.shortest(cell::float8)::text END;
END $_$;


--
-- Name: FUNCTION canonical(cell text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.canonical(cell text) IS 'Internal: the one spelling of a cell, or null if it is missing.';


--
-- Name: careful_sum(double precision[], integer, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.careful_sum(w double precision[], width integer, x double precision[], indices integer[]) RETURNS double precision
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  s float8 := 0;
BEGIN
  IF x IS NULL THEN
    RETURN NULL;
  END IF;
  PERFORM perceptron.check_sample(width, x, indices);
  FOR k IN 1 .. cardinality(x) LOOP
    s := s + perceptron.times(w[k], x[k]);
  END LOOP;
  RETURN s;
END $$;


--
-- Name: FUNCTION careful_sum(w double precision[], width integer, x double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.careful_sum(w double precision[], width integer, x double precision[], indices integer[]) IS 'Internal: w·x from left to right, given the weight for each value. It refuses a bad sample, and lets a product underflow.';


--
-- Name: cell_number(text, jsonb, double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.cell_number(name text, cell jsonb, fill double precision) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
DECLARE
  word text := perceptron.canonical(cell #>> '{}');
BEGIN
  IF word IS NULL AND fill IS NULL THEN
    RAISE data_exception USING MESSAGE = format('column %s: the cell is missing, and the dataset has no value to put there', to_json(name)),
      HINT = 'fill the cell, or use a dataset imported with --missing mean or --missing zero';
  ELSIF word !~ '^(-?[0-9]+(\.[0-9]+)?|true|false)$' THEN
    RAISE data_exception USING MESSAGE = format('column %s: %s is not a number', to_json(name), to_json(word));
  END IF;
  RETURN coalesce(CASE word WHEN 'true' THEN 1 WHEN 'false' THEN 0 ELSE word::float8 END, fill);
END $_$;


--
-- Name: FUNCTION cell_number(name text, cell jsonb, fill double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.cell_number(name text, cell jsonb, fill double precision) IS 'Internal: the number in a raw cell.';


--
-- Name: cell_of(jsonb, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.cell_of(raw jsonb, name text) RETURNS jsonb
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  cells jsonb[] := ARRAY(SELECT value FROM jsonb_each(raw) WHERE lower(btrim(key)) = lower(name));
BEGIN
  IF cardinality(cells) <> 1 THEN
    RAISE data_exception USING MESSAGE = format('the row has no column %s', to_json(name)), HINT = 'columns match by name';
  END IF;
  RETURN cells[1];
END $$;


--
-- Name: FUNCTION cell_of(raw jsonb, name text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.cell_of(raw jsonb, name text) IS 'Internal: the one cell whose name matches but for letter case.';


--
-- Name: changes(bigint, integer, bigint[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.changes(job bigint, class_index integer, steps bigint[]) RETURNS TABLE(step bigint, epoch integer, sample integer, label text, score double precision, indices integer[], change double precision[], bias_change double precision)
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
DECLARE
  j record;
BEGIN
  -- Slicing reads each long array out of line once, and not once per update.
  SELECT t.dataset_id, t.no_bias, t.kernel, d.classes[:], p.class_rates[:], p.indices[:], p.offsets[:], p.scales[:] INTO j
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id JOIN perceptron.setups p ON p.job_id = t.id
  WHERE t.id = job;
  RETURN QUERY
  SELECT u.step, u.epoch, u.sample, s.label, u.score, s.indices,
    CASE WHEN j.kernel <> 'linear' THEN NULL
         WHEN s.rate = 1 THEN s.features
         ELSE ARRAY(SELECT perceptron.times(s.rate, x) FROM (SELECT unnest(s.features) x) v) END,
    CASE WHEN j.no_bias THEN 0 ELSE s.rate END
  FROM unnest(steps) wanted(step)
  CROSS JOIN LATERAL (SELECT * FROM perceptron.updates u WHERE u.job_id = job AND u.step = wanted.step OFFSET 0) u
  CROSS JOIN LATERAL (
    SELECT s.label, s.indices,
      CASE WHEN j.scales IS NULL THEN s.features
           ELSE perceptron.scaled(s.features, s.indices, j.indices, j.offsets, j.scales) END AS features,
      j.class_rates[array_position(j.classes, s.label)] * CASE s.label WHEN j.classes[class_index] THEN 1 ELSE -1 END AS rate
    FROM perceptron.samples s WHERE s.dataset_id = j.dataset_id AND s.sample = u.sample OFFSET 0) s;
END $$;


--
-- Name: FUNCTION changes(job bigint, class_index integer, steps bigint[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.changes(job bigint, class_index integer, steps bigint[]) IS 'Internal: what the updates at those steps added to one class''s weights, in the order given.';


--
-- Name: check_import(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.check_import() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
  -- The new rows have no statistics yet, so a plain max(sample) might read them all.
  IF (SELECT max(sample) FROM perceptron.samples WHERE dataset_id = NEW.id AND sample >= NEW.samples) IS DISTINCT FROM NEW.samples THEN
    RAISE integrity_constraint_violation USING MESSAGE = format('dataset %s was committed without its samples', to_json(NEW.name));
  END IF;
  RETURN NULL;
END $$;


--
-- Name: FUNCTION check_import(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.check_import() IS 'Internal: the trigger that refuses, at commit, an import that did not copy its samples.';


--
-- Name: check_sample(integer, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.check_sample(width integer, features double precision[], indices integer[]) RETURNS void
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  PERFORM perceptron.require(features = '{}' OR array_ndims(features) = 1 AND array_lower(features, 1) = 1, 'features', 'must be a plain list of numbers, with subscripts from 1');
  PERFORM perceptron.require(cardinality(features) = coalesce(cardinality(indices), width), 'features',
    format('has a length of %s, where %s', cardinality(features),
      CASE WHEN indices IS NULL THEN format('the model takes %s', width) ELSE format('indices has %s', cardinality(indices)) END),
    CASE WHEN indices IS NULL THEN 'for a sparse sample, pass its indices too' ELSE '' END);
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(features) x WHERE (abs(x) < 'infinity') IS NOT TRUE), 'features',
    'holds a null or a value that is not finite');
  PERFORM perceptron.require(coalesce(array_ndims(indices) = 1 AND array_lower(indices, 1) = 1, true), 'indices',
    'must be a plain list of numbers, with subscripts from 1');
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(indices) WITH ORDINALITY e(i, k) WHERE (i > coalesce(indices[k - 1], 0)) IS NOT TRUE),
    'indices', 'must ascend from 1');
END $$;


--
-- Name: FUNCTION check_sample(width integer, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.check_sample(width integer, features double precision[], indices integer[]) IS 'Internal: refuses a feature vector that a model of that width cannot score.';


--
-- Name: claim(bigint, bigint, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.claim(job bigint, river_job bigint, worker bigint) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  task record;
  attempt bigint;
BEGIN
  SELECT state, attempt_id, deadline INTO task FROM perceptron.tasks WHERE id = job AND river_job_id = river_job FOR NO KEY UPDATE;
  IF NOT FOUND OR task.deadline IS NOT NULL AND perceptron.expire(job) THEN
    RETURN NULL;
  ELSIF task.state = 'running' THEN
    -- The answer to this worker's first call was lost.
    RETURN (SELECT id FROM perceptron.attempts WHERE id = task.attempt_id AND worker_id = worker);
  END IF;
  INSERT INTO perceptron.attempts (job_id, worker_id, build)
  VALUES (job, worker, (SELECT build FROM perceptron.workers WHERE id = worker)) RETURNING id INTO attempt;
  UPDATE perceptron.tasks SET state = 'running', attempt_id = attempt, waiting_for = NULL,
    started_at = coalesce(started_at, clock_timestamp())
  WHERE id = job;
  RETURN attempt;
END $$;


--
-- Name: FUNCTION claim(job bigint, river_job bigint, worker bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.claim(job bigint, river_job bigint, worker bigint) IS 'Internal: starts an attempt and returns its id, or null if this River job no longer stands for the task. Safe to repeat.';


--
-- Name: class_trajectory(bigint, integer, bigint, bigint[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.class_trajectory(job bigint, class_index integer, after_step bigint, steps bigint[]) RETURNS TABLE(step bigint, epoch integer, sample integer, label text, score double precision, weights double precision[], bias double precision, indices integer[])
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  c record;
  earlier integer := width_bucket(after_step, steps);
BEGIN
  FOR c IN SELECT * FROM perceptron.changes(job, class_index, steps[earlier + 1:]) LOOP
    IF step IS NULL THEN
      SELECT r.indices, r.weights, r.bias INTO indices, weights, bias FROM perceptron.replay(job, class_index, after_step, steps[:earlier]) r;
    END IF;
    IF indices IS NOT NULL THEN
      -- A sum of two terms is the same in either order.
      SELECT coalesce(array_agg(i ORDER BY i), '{}'), coalesce(array_agg(w ORDER BY i), '{}') INTO indices, weights
      FROM (SELECT i, sum(x) AS w FROM unnest(indices || c.indices, weights || c.change) terms(i, x) GROUP BY i) sums
      WHERE w <> 0;
    ELSIF weights IS NOT NULL THEN
      weights := ARRAY(SELECT unnest(weights) + unnest(c.change));
    END IF;
    step := c.step; epoch := c.epoch; sample := c.sample; label := c.label; score := c.score;
    bias := bias + c.bias_change;
    RETURN NEXT;
  END LOOP;
END $$;


--
-- Name: FUNCTION class_trajectory(job bigint, class_index integer, after_step bigint, steps bigint[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.class_trajectory(job bigint, class_index integer, after_step bigint, steps bigint[]) IS 'Internal: the rows of trajectory for one class.';


--
-- Name: close_checkpoint(bigint, bigint, bigint, integer, bigint, bytea, boolean, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.close_checkpoint(job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
#variable_conflict use_variable
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  PERFORM perceptron.fence(job, attempt, checkpoints);
  IF updates > task.updates THEN
    UPDATE perceptron.attempts SET first_step = coalesce(first_step, task.updates + 1), last_step = updates WHERE id = attempt;
  END IF;
  UPDATE perceptron.tasks SET checkpoints = checkpoints + 1, epochs = epochs, updates = updates, stop_reason = stop_reason,
    stalls = 0, waiting_for = NULL
  WHERE id = job;
  IF NOT finished THEN
    INSERT INTO perceptron.checkpoints VALUES (job, state) ON CONFLICT (job_id) DO UPDATE SET state = excluded.state;
    RETURN;
  END IF;
  IF checkpoints > 0 THEN
    DELETE FROM perceptron.checkpoints WHERE job_id = job;
  END IF;
  IF task.name IS NOT NULL AND task.search_id IS NULL THEN
    PERFORM perceptron.record_name(task.name, job, task.submitted_by);
  END IF;
  PERFORM perceptron.move(task, 'succeeded', 'succeeded');
END $$;


--
-- Name: FUNCTION close_checkpoint(job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.close_checkpoint(job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text) IS 'Internal: the last statement of a checkpoint. It fails the transaction unless the attempt still owns the task.';


--
-- Name: confusion(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.confusion(job bigint) RETURNS TABLE(label text, prediction text, samples integer, held_out boolean)
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
  SELECT a.label, b.label, coalesce(c.samples, 0), j.holdout > 0
  FROM perceptron.job(perceptron.model_id(job::text)) j
  JOIN perceptron.datasets d ON d.id = j.dataset_id
  CROSS JOIN unnest(d.classes) WITH ORDINALITY a(label, class)
  CROSS JOIN unnest(d.classes) WITH ORDINALITY b(label, class)
  LEFT JOIN perceptron.confusions c ON c.job_id = j.id AND c.held_out = (j.holdout > 0) AND c.class = a.class AND c.prediction = b.class
  ORDER BY a.class, b.class
$$;


--
-- Name: FUNCTION confusion(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.confusion(job bigint) IS 'A model''s confusion matrix, a row for each cell: on its held-out samples if it has any, else on its training samples.';


--
-- Name: dataset_id(text, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.dataset_id(dataset text, missing_ok boolean DEFAULT false) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
DECLARE
  found_id bigint;
BEGIN
  IF dataset ~ '^[0-9]{1,18}$' THEN
    SELECT id INTO found_id FROM perceptron.datasets WHERE id = dataset::bigint;
  ELSE
    SELECT id INTO found_id FROM perceptron.datasets
    WHERE name = split_part(dataset, '@', 1) AND dataset IN (name, name || '@' || version)
    ORDER BY version DESC LIMIT 1;
  END IF;
  IF found_id IS NULL AND missing_ok IS NOT TRUE THEN
    RAISE no_data_found USING MESSAGE = format('there is no dataset %s', to_json(dataset)),
      HINT = '`ctl dataset list` shows what there is';
  END IF;
  RETURN found_id;
END $_$;


--
-- Name: FUNCTION dataset_id(dataset text, missing_ok boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.dataset_id(dataset text, missing_ok boolean) IS 'The id of the dataset that a name, name@version or id refers to. If there is none, that is an error, or with missing_ok null.';


--
-- Name: removals; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.removals (
    id bigint NOT NULL,
    kind text NOT NULL,
    object_id bigint NOT NULL,
    name text,
    digest text,
    details jsonb NOT NULL,
    removed_by text DEFAULT SESSION_USER NOT NULL,
    removed_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT known_kind CHECK ((kind = ANY (ARRAY['job'::text, 'search'::text, 'dataset'::text])))
);


--
-- Name: TABLE removals; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.removals IS 'Who deleted what, and when. Nothing is ever deleted from here.';


--
-- Name: COLUMN removals.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.id IS 'The order of the removals.';


--
-- Name: COLUMN removals.kind; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.kind IS 'job, search or dataset.';


--
-- Name: COLUMN removals.object_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.object_id IS 'The id that it had.';


--
-- Name: COLUMN removals.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.name IS 'A dataset''s name@version, or a model''s name.';


--
-- Name: COLUMN removals.digest; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.digest IS 'The digest of the dataset or the model.';


--
-- Name: COLUMN removals.details; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.details IS 'Its row, without the long columns.';


--
-- Name: COLUMN removals.removed_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.removed_by IS 'The role that deleted it.';


--
-- Name: COLUMN removals.removed_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.removals.removed_at IS 'When.';


--
-- Name: delete_dataset(text, boolean, boolean, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.delete_dataset(dataset text, cascade boolean DEFAULT false, named boolean DEFAULT false, dry_run boolean DEFAULT false) RETURNS SETOF perceptron.removals
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  target bigint := perceptron.dataset_id(dataset);
  job_ids bigint[];
  search_ids bigint[];
BEGIN
  -- The lock keeps new jobs from being submitted on it.
  PERFORM FROM perceptron.datasets WHERE id = target FOR UPDATE;
  job_ids := ARRAY(SELECT id FROM perceptron.jobs WHERE dataset_id = target ORDER BY id);
  search_ids := ARRAY(SELECT id FROM perceptron.searches WHERE dataset_id = target ORDER BY id);
  IF cascade IS NOT TRUE AND job_ids || search_ids <> '{}' THEN
    RAISE object_in_use USING
      MESSAGE = format('dataset %s is used by %s', (SELECT to_json(name || '@' || version) FROM perceptron.datasets WHERE id = target),
        coalesce('job ' || job_ids[1], 'search ' || search_ids[1]) || coalesce(' and ' || nullif(cardinality(job_ids || search_ids) - 1, 0) || ' more', '')),
      HINT = 'nothing was deleted; pass --cascade to delete its jobs, logs and models too';
  END IF;
  RETURN QUERY SELECT * FROM perceptron.remove(job_ids, search_ids, target, named, dry_run);
END $$;


--
-- Name: FUNCTION delete_dataset(dataset text, cascade boolean, named boolean, dry_run boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.delete_dataset(dataset text, cascade boolean, named boolean, dry_run boolean) IS 'Deletes one version of a dataset. If jobs use it, that needs cascade => true, and for named models named => true.';


--
-- Name: delete_job(bigint, boolean, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.delete_job(job bigint, named boolean DEFAULT false, dry_run boolean DEFAULT false) RETURNS SETOF perceptron.removals
    LANGUAGE sql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  SELECT * FROM perceptron.remove(ARRAY[(perceptron.job(job)).id], '{}', NULL, named, dry_run)
$$;


--
-- Name: FUNCTION delete_job(job bigint, named boolean, dry_run boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.delete_job(job bigint, named boolean, dry_run boolean) IS 'Deletes a finished job with its log and model. A named model needs named => true.';


--
-- Name: if_finite(double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.if_finite(x double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN NULLIF(NULLIF(NULLIF(x, 'NaN'::double precision), 'Infinity'::double precision), '-Infinity'::double precision);


--
-- Name: FUNCTION if_finite(x double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.if_finite(x double precision) IS 'Internal: a number if it is finite, else null.';


--
-- Name: sum_scaled(double precision[], double precision[], integer, double precision[], double precision[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_scaled(w double precision[], x double precision[], width integer, offsets double precision[], scales double precision[]) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$DECLARE s pg_catalog.float8 := 0; BEGIN 
    FOR j IN 0 .. width OPERATOR(pg_catalog.-) 10 BY 10 LOOP s := s OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 1]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 1])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 2] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 2] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 2]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 2])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 3] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 3] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 3]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 3])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 4] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 4] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 4]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 4])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 5] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 5] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 5]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 5])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 6] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 6] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 6]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 6])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 7] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 7] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 7]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 7])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 8] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 8] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 8]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 8])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 9] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 9] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 9]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 9])) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 10] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 10] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 10]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 10])); END LOOP;
    FOR j IN (width OPERATOR(pg_catalog./) 10) OPERATOR(pg_catalog.*) 10 .. width OPERATOR(pg_catalog.-) 1 LOOP s := s OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.*) ((x[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.-) offsets[j OPERATOR(pg_catalog.+) 1]) OPERATOR(pg_catalog./) scales[j OPERATOR(pg_catalog.+) 1])); END LOOP;
    RETURN s; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_scaled(w double precision[], x double precision[], width integer, offsets double precision[], scales double precision[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_scaled(w double precision[], x double precision[], width integer, offsets double precision[], scales double precision[]) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: sum_up_to_16(double precision[], double precision[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_up_to_16(w double precision[], x double precision[], width integer) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$ BEGIN RETURN CASE WHEN width OPERATOR(pg_catalog.<=) 9 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) WHEN width OPERATOR(pg_catalog.<=) 10 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) WHEN width OPERATOR(pg_catalog.<=) 11 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) WHEN width OPERATOR(pg_catalog.<=) 12 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) WHEN width OPERATOR(pg_catalog.<=) 13 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) WHEN width OPERATOR(pg_catalog.<=) 14 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) WHEN width OPERATOR(pg_catalog.<=) 15 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) WHEN width OPERATOR(pg_catalog.<=) 16 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) END; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_up_to_16(w double precision[], x double precision[], width integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_up_to_16(w double precision[], x double precision[], width integer) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: sum_up_to_24(double precision[], double precision[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_up_to_24(w double precision[], x double precision[], width integer) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$ BEGIN RETURN CASE WHEN width OPERATOR(pg_catalog.<=) 17 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) WHEN width OPERATOR(pg_catalog.<=) 18 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) WHEN width OPERATOR(pg_catalog.<=) 19 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) WHEN width OPERATOR(pg_catalog.<=) 20 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) WHEN width OPERATOR(pg_catalog.<=) 21 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) WHEN width OPERATOR(pg_catalog.<=) 22 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) WHEN width OPERATOR(pg_catalog.<=) 23 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) WHEN width OPERATOR(pg_catalog.<=) 24 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) END; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_up_to_24(w double precision[], x double precision[], width integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_up_to_24(w double precision[], x double precision[], width integer) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: sum_up_to_32(double precision[], double precision[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_up_to_32(w double precision[], x double precision[], width integer) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$ BEGIN RETURN CASE WHEN width OPERATOR(pg_catalog.<=) 25 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) WHEN width OPERATOR(pg_catalog.<=) 26 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) WHEN width OPERATOR(pg_catalog.<=) 27 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) OPERATOR(pg_catalog.+) (w[27] OPERATOR(pg_catalog.*) x[27]) WHEN width OPERATOR(pg_catalog.<=) 28 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) OPERATOR(pg_catalog.+) (w[27] OPERATOR(pg_catalog.*) x[27]) OPERATOR(pg_catalog.+) (w[28] OPERATOR(pg_catalog.*) x[28]) WHEN width OPERATOR(pg_catalog.<=) 29 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) OPERATOR(pg_catalog.+) (w[27] OPERATOR(pg_catalog.*) x[27]) OPERATOR(pg_catalog.+) (w[28] OPERATOR(pg_catalog.*) x[28]) OPERATOR(pg_catalog.+) (w[29] OPERATOR(pg_catalog.*) x[29]) WHEN width OPERATOR(pg_catalog.<=) 30 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) OPERATOR(pg_catalog.+) (w[27] OPERATOR(pg_catalog.*) x[27]) OPERATOR(pg_catalog.+) (w[28] OPERATOR(pg_catalog.*) x[28]) OPERATOR(pg_catalog.+) (w[29] OPERATOR(pg_catalog.*) x[29]) OPERATOR(pg_catalog.+) (w[30] OPERATOR(pg_catalog.*) x[30]) WHEN width OPERATOR(pg_catalog.<=) 31 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) OPERATOR(pg_catalog.+) (w[27] OPERATOR(pg_catalog.*) x[27]) OPERATOR(pg_catalog.+) (w[28] OPERATOR(pg_catalog.*) x[28]) OPERATOR(pg_catalog.+) (w[29] OPERATOR(pg_catalog.*) x[29]) OPERATOR(pg_catalog.+) (w[30] OPERATOR(pg_catalog.*) x[30]) OPERATOR(pg_catalog.+) (w[31] OPERATOR(pg_catalog.*) x[31]) WHEN width OPERATOR(pg_catalog.<=) 32 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) OPERATOR(pg_catalog.+) (w[9] OPERATOR(pg_catalog.*) x[9]) OPERATOR(pg_catalog.+) (w[10] OPERATOR(pg_catalog.*) x[10]) OPERATOR(pg_catalog.+) (w[11] OPERATOR(pg_catalog.*) x[11]) OPERATOR(pg_catalog.+) (w[12] OPERATOR(pg_catalog.*) x[12]) OPERATOR(pg_catalog.+) (w[13] OPERATOR(pg_catalog.*) x[13]) OPERATOR(pg_catalog.+) (w[14] OPERATOR(pg_catalog.*) x[14]) OPERATOR(pg_catalog.+) (w[15] OPERATOR(pg_catalog.*) x[15]) OPERATOR(pg_catalog.+) (w[16] OPERATOR(pg_catalog.*) x[16]) OPERATOR(pg_catalog.+) (w[17] OPERATOR(pg_catalog.*) x[17]) OPERATOR(pg_catalog.+) (w[18] OPERATOR(pg_catalog.*) x[18]) OPERATOR(pg_catalog.+) (w[19] OPERATOR(pg_catalog.*) x[19]) OPERATOR(pg_catalog.+) (w[20] OPERATOR(pg_catalog.*) x[20]) OPERATOR(pg_catalog.+) (w[21] OPERATOR(pg_catalog.*) x[21]) OPERATOR(pg_catalog.+) (w[22] OPERATOR(pg_catalog.*) x[22]) OPERATOR(pg_catalog.+) (w[23] OPERATOR(pg_catalog.*) x[23]) OPERATOR(pg_catalog.+) (w[24] OPERATOR(pg_catalog.*) x[24]) OPERATOR(pg_catalog.+) (w[25] OPERATOR(pg_catalog.*) x[25]) OPERATOR(pg_catalog.+) (w[26] OPERATOR(pg_catalog.*) x[26]) OPERATOR(pg_catalog.+) (w[27] OPERATOR(pg_catalog.*) x[27]) OPERATOR(pg_catalog.+) (w[28] OPERATOR(pg_catalog.*) x[28]) OPERATOR(pg_catalog.+) (w[29] OPERATOR(pg_catalog.*) x[29]) OPERATOR(pg_catalog.+) (w[30] OPERATOR(pg_catalog.*) x[30]) OPERATOR(pg_catalog.+) (w[31] OPERATOR(pg_catalog.*) x[31]) OPERATOR(pg_catalog.+) (w[32] OPERATOR(pg_catalog.*) x[32]) END; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_up_to_32(w double precision[], x double precision[], width integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_up_to_32(w double precision[], x double precision[], width integer) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: sum_up_to_8(double precision[], double precision[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_up_to_8(w double precision[], x double precision[], width integer) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$ BEGIN RETURN CASE WHEN width OPERATOR(pg_catalog.<=) 1 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) WHEN width OPERATOR(pg_catalog.<=) 2 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) WHEN width OPERATOR(pg_catalog.<=) 3 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) WHEN width OPERATOR(pg_catalog.<=) 4 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) WHEN width OPERATOR(pg_catalog.<=) 5 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) WHEN width OPERATOR(pg_catalog.<=) 6 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) WHEN width OPERATOR(pg_catalog.<=) 7 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) WHEN width OPERATOR(pg_catalog.<=) 8 THEN 0 OPERATOR(pg_catalog.+) (w[1] OPERATOR(pg_catalog.*) x[1]) OPERATOR(pg_catalog.+) (w[2] OPERATOR(pg_catalog.*) x[2]) OPERATOR(pg_catalog.+) (w[3] OPERATOR(pg_catalog.*) x[3]) OPERATOR(pg_catalog.+) (w[4] OPERATOR(pg_catalog.*) x[4]) OPERATOR(pg_catalog.+) (w[5] OPERATOR(pg_catalog.*) x[5]) OPERATOR(pg_catalog.+) (w[6] OPERATOR(pg_catalog.*) x[6]) OPERATOR(pg_catalog.+) (w[7] OPERATOR(pg_catalog.*) x[7]) OPERATOR(pg_catalog.+) (w[8] OPERATOR(pg_catalog.*) x[8]) END; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_up_to_8(w double precision[], x double precision[], width integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_up_to_8(w double precision[], x double precision[], width integer) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: sum_wide(double precision[], double precision[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_wide(w double precision[], x double precision[], width integer) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$DECLARE s pg_catalog.float8 := 0; BEGIN 
    FOR j IN 0 .. width OPERATOR(pg_catalog.-) 10 BY 10 LOOP s := s OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 1]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 2] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 2]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 3] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 3]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 4] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 4]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 5] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 5]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 6] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 6]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 7] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 7]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 8] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 8]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 9] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 9]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 10] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 10]); END LOOP;
    FOR j IN (width OPERATOR(pg_catalog./) 10) OPERATOR(pg_catalog.*) 10 .. width OPERATOR(pg_catalog.-) 1 LOOP s := s OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 1]); END LOOP;
    RETURN s; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_wide(w double precision[], x double precision[], width integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_wide(w double precision[], x double precision[], width integer) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: dense_sum(double precision[], double precision[], integer, double precision[], double precision[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.dense_sum(w double precision[], x double precision[], width integer, offsets double precision[], scales double precision[]) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN CASE WHEN (cardinality(x) = width) THEN perceptron.if_finite(CASE WHEN (scales IS NOT NULL) THEN perceptron.sum_scaled(w, x, width, offsets, scales) WHEN (width <= 8) THEN perceptron.sum_up_to_8(w, x, width) WHEN (width <= 16) THEN perceptron.sum_up_to_16(w, x, width) WHEN (width <= 24) THEN perceptron.sum_up_to_24(w, x, width) WHEN (width <= 32) THEN perceptron.sum_up_to_32(w, x, width) ELSE perceptron.sum_wide(w, x, width) END) ELSE NULL::double precision END;


--
-- Name: FUNCTION dense_sum(w double precision[], x double precision[], width integer, offsets double precision[], scales double precision[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.dense_sum(w double precision[], x double precision[], width integer, offsets double precision[], scales double precision[]) IS 'Internal: w·x for dense vectors, or null if x needs the care that careful_sum takes.';


--
-- Name: rounded(double precision, text, double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.rounded(a double precision, operator text, b double precision) RETURNS double precision
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  RETURN CASE operator WHEN '*' THEN a * b ELSE a / b END;
EXCEPTION WHEN numeric_value_out_of_range THEN
  IF ln(abs(a)) + (CASE operator WHEN '*' THEN 1 ELSE -1 END) * ln(abs(b)) > 0 THEN
    RAISE;
  END IF;
  RETURN 0;
END $$;


--
-- Name: FUNCTION rounded(a double precision, operator text, b double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.rounded(a double precision, operator text, b double precision) IS 'Internal: a product or quotient that may underflow to 0.';


--
-- Name: divide(double precision, double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.divide(a double precision, b double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (((abs(a) > (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) AND (abs(b) < ('1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)) OR (a = (0)::double precision)) THEN (a / b) ELSE perceptron.rounded(a, '/'::text, b) END;


--
-- Name: FUNCTION divide(a double precision, b double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.divide(a double precision, b double precision) IS 'Internal: a / b as IEEE 754 has it: 0, and no error, on underflow.';


--
-- Name: encode_indexed(integer, integer, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.encode_indexed(width integer, index_base integer, raw jsonb) RETURNS perceptron.encoded
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
DECLARE
  kept record;
BEGIN
  SELECT array_agg(x ORDER BY i) FILTER (WHERE x <> 0 AND i BETWEEN 1 AND width) AS features,
    array_agg(i::integer ORDER BY i) FILTER (WHERE x <> 0 AND i BETWEEN 1 AND width) AS indices, count(*) AS given INTO kept
  FROM (SELECT e.key::bigint + 1 - index_base AS i, perceptron.number_in(e.key, e.value, 0) AS x
        FROM jsonb_each(raw) e WHERE e.key ~ '^[0-9]{1,14}$' OFFSET 0) entries;
  IF kept.given = 0 AND raw <> '{}' THEN
    RAISE data_exception USING MESSAGE = 'the row has no feature', HINT = 'the dataset was LIBSVM, so features are named by their index: {"3": 0.5}';
  END IF;
  RETURN (coalesce(kept.features, '{}'), coalesce(kept.indices, '{}'));
END $_$;


--
-- Name: FUNCTION encode_indexed(width integer, index_base integer, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.encode_indexed(width integer, index_base integer, raw jsonb) IS 'Internal: encode_with, for a row whose keys are LIBSVM indices.';


--
-- Name: encode_with(perceptron.encoder, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.encode_with(e perceptron.encoder, raw jsonb) RETURNS perceptron.encoded
    LANGUAGE plpgsql STABLE STRICT
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  features float8[] := array_fill(0::float8, ARRAY[CASE WHEN e.sparse THEN 0 ELSE e.features END]);
  indices integer[] := CASE WHEN e.sparse THEN '{}'::integer[] END;
  place integer := 0;
  name text;
  cell jsonb;
  feature integer;
  value float8;
BEGIN
  IF jsonb_typeof(raw) <> 'object' THEN
    RAISE data_exception USING MESSAGE = 'a raw row is a JSON object, such as to_jsonb(t)';
  ELSIF e.index_base IS NOT NULL THEN
    RETURN perceptron.encode_indexed(e.features, e.index_base, raw);
  END IF;
  FOREACH name IN ARRAY e.names LOOP
    place := place + 1;
    feature := e.firsts[place];
    cell := coalesce(raw -> name, perceptron.cell_of(raw, name));
    IF e.lasts[place] IS NOT NULL THEN
      -- Most cells are spelled as their category is.
      feature := feature - 1 + coalesce(array_position(e.words[feature : e.lasts[place]], cell #>> '{}'),
        array_position(e.words[feature : e.lasts[place]], coalesce(perceptron.canonical(cell #>> '{}'), '?')));
      value := 1;
    ELSE
      value := perceptron.number_in(name, cell, e.fills[place]);
    END IF;
    -- A category never seen has no feature.
    CONTINUE WHEN feature IS NULL OR value = 0;
    IF indices IS NULL THEN
      features[feature] := value;
    ELSE
      features := array_append(features, value);
      indices := array_append(indices, feature);
    END IF;
  END LOOP;
  RETURN (features, indices);
END $$;


--
-- Name: FUNCTION encode_with(e perceptron.encoder, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.encode_with(e perceptron.encoder, raw jsonb) IS 'Internal: a raw row as features.';


--
-- Name: encoder(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.encoder(job bigint) RETURNS perceptron.encoder
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  e perceptron.encoder;
BEGIN
  SELECT d.features, d.sparse, CASE d.encoding ->> 'format' WHEN 'libsvm' THEN (d.encoding -> 'index_base')::integer END, inputs.* INTO e
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id, LATERAL (
    WITH c AS MATERIALIZED (
      SELECT * FROM jsonb_to_recordset(nullif(d.encoding -> 'columns', 'null')) c(name text, feature integer, fill float8, categories jsonb)
      WHERE feature IS NOT NULL ORDER BY feature)
    SELECT array_agg(name), array_agg(feature), array_agg(feature - 1 + jsonb_array_length(categories)), array_agg(fill),
      ARRAY(SELECT jsonb_array_elements_text(coalesce(categories, '[""]')) FROM c)
    FROM c) inputs
  WHERE t.id = job;
  IF NOT FOUND THEN
    PERFORM perceptron.job(job);
  END IF;
  RETURN e;
END $$;


--
-- Name: FUNCTION encoder(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.encoder(job bigint) IS 'Internal: the encoding of a job''s dataset. Like a predictor, it is loaded when a query is planned.';


--
-- Name: encode_row(bigint, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.encode_row(job bigint, raw jsonb) RETURNS perceptron.encoded
    LANGUAGE sql STABLE
    RETURN perceptron.encode_with(perceptron.encoder(job), raw);


--
-- Name: FUNCTION encode_row(job bigint, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.encode_row(job bigint, raw jsonb) IS 'A raw row as the features and indices that a job''s dataset would have given it.';


--
-- Name: look_up_name(text, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.look_up_name(model text, job bigint) RETURNS boolean
    LANGUAGE plpgsql STABLE STRICT
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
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


--
-- Name: FUNCTION look_up_name(model text, job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.look_up_name(model text, job bigint) IS 'Internal: whether a name means a job''s model. It notes a yes, and drops the notes of other snapshots.';


--
-- Name: model_id(text, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.model_id(model text, missing_ok boolean DEFAULT false) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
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
END $_$;


--
-- Name: FUNCTION model_id(model text, missing_ok boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.model_id(model text, missing_ok boolean) IS 'The id of the job whose model a name or an id refers to. If there is none, that is an error, or with missing_ok null.';


--
-- Name: planned_job(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.planned_job(model text) RETURNS bigint
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  job bigint := perceptron.model_id(model, missing_ok => true);
BEGIN
  RETURN (SELECT id FROM perceptron.tasks WHERE id = job AND kernel = 'linear');
END $$;


--
-- Name: FUNCTION planned_job(model text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.planned_job(model text) IS 'Internal: the job whose linear model, if any, had this name when the statement was planned. Use it only if still_means agrees.';


--
-- Name: still_means(text, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.still_means(model text, job bigint) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN CASE WHEN (strpos(current_setting('perceptron.answers'::text, true), perceptron.answer(model, job)) > 0) THEN true ELSE perceptron.look_up_name(model, job) END;


--
-- Name: FUNCTION still_means(model text, job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.still_means(model text, job bigint) IS 'Internal: look_up_name, at once if the answer is noted.';


--
-- Name: encoder(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.encoder(model text) RETURNS perceptron.encoder
    LANGUAGE sql STABLE
    RETURN CASE WHEN perceptron.still_means(model, perceptron.planned_job(model)) THEN perceptron.encoder(perceptron.planned_job(model)) WHEN (model IS NOT NULL) THEN perceptron.encoder(perceptron.model_id(model)) ELSE NULL::perceptron.encoder END;


--
-- Name: FUNCTION encoder(model text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.encoder(model text) IS 'Internal: encoder, for the model that a name means now.';


--
-- Name: end_attempt(bigint, bigint, text, text, interval); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job AND attempt_id = attempt FOR NO KEY UPDATE;
  IF FOUND AND outcome = 'handed_back' THEN
    PERFORM perceptron.move(task, 'queued', outcome, reason, delay);
  ELSIF FOUND THEN
    PERFORM perceptron.move(task, 'failed', 'failed', reason, overflowed => outcome = 'overflowed');
  END IF;
END $$;


--
-- Name: FUNCTION end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval) IS 'Internal: ends an attempt that still owns its task, as handed_back, failed, or overflowed, which is a failure of the task''s own arithmetic.';


--
-- Name: enqueue(bigint, text, integer, timestamp with time zone); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.enqueue(task bigint, queue text, priority integer, due timestamp with time zone) RETURNS bigint
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  river_job bigint;
BEGIN
  INSERT INTO perceptron_queue.river_job (kind, args, queue, priority, max_attempts, scheduled_at)
  VALUES ('train', jsonb_build_object('job_id', task), queue, priority, 25, due) RETURNING id INTO river_job;
  PERFORM pg_notify('perceptron_queue.river_insert', json_build_object('queue', queue)::text);
  RETURN river_job;
END $$;


--
-- Name: FUNCTION enqueue(task bigint, queue text, priority integer, due timestamp with time zone); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.enqueue(task bigint, queue text, priority integer, due timestamp with time zone) IS 'Internal: inserts a River job for a task, and wakes the workers of its queue.';


--
-- Name: erase(bigint[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.erase(ids bigint[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    AS $_$
DECLARE
  relation text;
BEGIN
  FOREACH relation IN ARRAY '{updates, epochs, snapshots, setups, starts, start_scalings, weights, confusions, results,
                              checkpoints, attempts}'::text[] LOOP
    EXECUTE format('DELETE FROM perceptron.%I WHERE job_id = ANY ($1)', relation) USING ids;
  END LOOP;
  DELETE FROM perceptron.trial_scores WHERE trial_id = ANY (ids);
  DELETE FROM perceptron.tasks WHERE id = ANY (ids);
END $_$;


--
-- Name: FUNCTION erase(ids bigint[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.erase(ids bigint[]) IS 'Internal: deletes tasks with all that belongs to them. The guards refuse it outside remove.';


--
-- Name: expire(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.expire(job bigint) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  SELECT * INTO task FROM perceptron.tasks WHERE id = job AND finished_at IS NULL AND deadline <= clock_timestamp()
  FOR NO KEY UPDATE SKIP LOCKED;
  IF NOT FOUND THEN
    RETURN false;
  END IF;
  PERFORM perceptron.move(task, 'failed', 'failed', format('timed out: its timeout was %s', task.timeout));
  RETURN true;
END $$;


--
-- Name: FUNCTION expire(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.expire(job bigint) IS 'Internal: fails a task if it is past its deadline, and says whether it did.';


--
-- Name: weight_of(double precision[], integer[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.weight_of(w double precision[], w_indices integer[], feature integer) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN COALESCE(CASE WHEN (w_indices IS NULL) THEN (w)[feature] WHEN ((w_indices)[width_bucket(feature, w_indices)] = feature) THEN (w)[width_bucket(feature, w_indices)] ELSE NULL::double precision END, (0)::double precision);


--
-- Name: FUNCTION weight_of(w double precision[], w_indices integer[], feature integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.weight_of(w double precision[], w_indices integer[], feature integer) IS 'Internal: one feature''s value in a dense or sparse vector; 0 if it is not listed.';


--
-- Name: narrowed(perceptron.predictor, integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.narrowed(m perceptron.predictor, wanted integer[]) RETURNS perceptron.predictor
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (((m).indices IS NULL) OR (wanted IS NULL)) THEN m ELSE (SELECT ROW((narrowed.m).job_id, (narrowed.m).features, (narrowed.m).classes, COALESCE(array_agg(picked.weight ORDER BY k.k, i.i), '{}'::double precision[]), COALESCE(array_agg(i.i ORDER BY k.k, i.i), '{}'::integer[]), ARRAY(SELECT (generate_subscripts((narrowed.m).ends, 1) * cardinality(narrowed.wanted))), (narrowed.m).biases, CASE WHEN ((narrowed.m).scales IS NOT NULL) THEN narrowed.wanted ELSE NULL::integer[] END, NULL::double precision[], CASE WHEN ((narrowed.m).scales IS NOT NULL) THEN ARRAY(SELECT COALESCE(NULLIF(perceptron.weight_of((narrowed.m).scales, (narrowed.m).scale_indices, i_1.i), (0)::double precision), (1)::double precision) AS "coalesce" FROM unnest(narrowed.wanted) i_1(i)) ELSE NULL::double precision[] END, NULL::bigint[])::perceptron.predictor AS "row" FROM generate_subscripts((narrowed.m).ends, 1) k(k), unnest(narrowed.wanted) i(i), LATERAL (SELECT CASE WHEN ((narrowed.m).keys IS NULL) THEN width_bucket(i.i, (narrowed.m).indices) ELSE width_bucket((((k.k)::bigint << 32) + i.i), (narrowed.m).keys) END AS place) found, LATERAL (SELECT CASE WHEN (((narrowed.m).indices[found.place] = i.i) AND (found.place > COALESCE((narrowed.m).ends[(k.k - 1)], 0))) THEN (narrowed.m).weights[found.place] ELSE (0)::double precision END AS weight) picked) END;


--
-- Name: FUNCTION narrowed(m perceptron.predictor, wanted integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.narrowed(m perceptron.predictor, wanted integer[]) IS 'Internal: a sparse model with only the features that a sparse sample sets. Any other is left as it is.';


--
-- Name: terms(perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.terms(model perceptron.predictor, features double precision[], indices integer[]) RETURNS TABLE(class text, feature text, value double precision, weight double precision, contribution double precision)
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
  known integer;
  x float8[];
  names text[];
BEGIN
  IF features IS NULL OR model.job_id IS NULL THEN
    RETURN;
  END IF;
  PERFORM perceptron.check_sample(model.features, features, indices);
  x := perceptron.as_seen(model, features, indices);
  known := coalesce(width_bucket(model.features, indices), model.features);
  indices := coalesce(indices[:known], ARRAY(SELECT generate_series(1, known)));
  names := perceptron.feature_names((perceptron.job(model.job_id)).dataset_id, indices);
  RETURN QUERY
  SELECT p.class, t.name, t.x, t.w, perceptron.times(t.w, t.x) + 0
  FROM perceptron.planes(model) p, LATERAL (
    SELECT f.place, f.name, f.x, perceptron.weight_of(p.weights, p.indices, f.number) AS w
    FROM unnest(names, x[:known], indices) WITH ORDINALITY f(name, x, number, place)
    UNION ALL SELECT NULL, NULL, 1, p.bias) t
  ORDER BY p.place, t.place NULLS LAST;
END $$;


--
-- Name: FUNCTION terms(model perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.terms(model perceptron.predictor, features double precision[], indices integer[]) IS 'Internal: the rows of explain.';


--
-- Name: explain(perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.explain(model perceptron.predictor, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS TABLE(class text, feature text, value double precision, weight double precision, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT terms.class,
     terms.feature,
     terms.value,
     terms.weight,
     terms.contribution
    FROM perceptron.terms(perceptron.narrowed(explain.model, explain.indices), explain.features, explain.indices) terms(class, feature, value, weight, contribution);
END;


--
-- Name: FUNCTION explain(model perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.explain(model perceptron.predictor, features double precision[], indices integer[]) IS 'explain, for a model that is loaded already.';


--
-- Name: predictor(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predictor(model bigint) RETURNS perceptron.predictor
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  m perceptron.predictor;
  weights float8[] := '{}';
  indices integer[];
  ends integer[];
  biases float8[];
  w record;
BEGIN
  SELECT t.id, d.features, d.classes, p.indices, p.offsets, p.scales INTO m.job_id, m.features, m.classes, m.scale_indices, m.offsets, m.scales
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id JOIN perceptron.setups p ON p.job_id = t.id
  WHERE t.id = model AND t.kernel = 'linear';
  FOR w IN
    SELECT k.weights, k.indices, k.bias FROM unnest(m.classes) c(class),
      LATERAL (SELECT * FROM perceptron.weights k WHERE k.job_id = model AND k.class = c.class OFFSET 0) k
  LOOP
    weights := weights || w.weights;
    indices := indices || w.indices;
    ends := ends || cardinality(weights);
    biases := biases || w.bias;
    IF w.indices IS NOT NULL AND cardinality(m.classes) > 2 THEN
      m.keys := m.keys || ARRAY(SELECT (cardinality(ends)::bigint << 32) + unnest(w.indices));
    END IF;
  END LOOP;
  IF NOT FOUND THEN
    PERFORM perceptron.require_linear(perceptron.job(perceptron.model_id(model::text)), 'ctl predict %s FILE');
  END IF;
  RETURN (m.job_id, m.features, m.classes, weights, indices, ends, biases, m.scale_indices, m.offsets, m.scales, m.keys);
END $$;


--
-- Name: FUNCTION predictor(model bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predictor(model bigint) IS 'The model of a job, loaded for predict and score.';


--
-- Name: explain(bigint, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.explain(model bigint, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS TABLE(class text, feature text, value double precision, weight double precision, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT explain.class,
     explain.feature,
     explain.value,
     explain.weight,
     explain.contribution
    FROM perceptron.explain(perceptron.predictor(explain.model), explain.features, explain.indices) explain(class, feature, value, weight, contribution);
END;


--
-- Name: FUNCTION explain(model bigint, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.explain(model bigint, features double precision[], indices integer[]) IS 'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.';


--
-- Name: predictor(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predictor(model text) RETURNS perceptron.predictor
    LANGUAGE sql STABLE
    RETURN CASE WHEN perceptron.still_means(model, perceptron.planned_job(model)) THEN perceptron.predictor(perceptron.planned_job(model)) WHEN (model IS NOT NULL) THEN perceptron.predictor(perceptron.model_id(model)) ELSE NULL::perceptron.predictor END;


--
-- Name: FUNCTION predictor(model text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predictor(model text) IS 'The model that a name means now.';


--
-- Name: explain(text, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.explain(model text, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS TABLE(class text, feature text, value double precision, weight double precision, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT explain.class,
     explain.feature,
     explain.value,
     explain.weight,
     explain.contribution
    FROM perceptron.explain(perceptron.predictor(explain.model), explain.features, explain.indices) explain(class, feature, value, weight, contribution);
END;


--
-- Name: FUNCTION explain(model text, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.explain(model text, features double precision[], indices integer[]) IS 'One score, split by feature: the scaled value times its weight. The last row of a class, with no feature, is the bias. Added in order, they give the score.';


--
-- Name: explain_row(bigint, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.explain_row(model bigint, raw jsonb) RETURNS TABLE(class text, feature text, value double precision, weight double precision, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT e.class,
     e.feature,
     e.value,
     e.weight,
     e.contribution
    FROM perceptron.encode_with(perceptron.encoder(explain_row.model), explain_row.raw) x(features, indices),
     LATERAL perceptron.explain(explain_row.model, x.features, x.indices) e(class, feature, value, weight, contribution);
END;


--
-- Name: FUNCTION explain_row(model bigint, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.explain_row(model bigint, raw jsonb) IS 'explain, for a raw row.';


--
-- Name: explain_row(text, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.explain_row(model text, raw jsonb) RETURNS TABLE(class text, feature text, value double precision, weight double precision, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT e.class,
     e.feature,
     e.value,
     e.weight,
     e.contribution
    FROM perceptron.encode_with(perceptron.encoder(explain_row.model), explain_row.raw) x(features, indices),
     LATERAL perceptron.explain(explain_row.model, x.features, x.indices) e(class, feature, value, weight, contribution);
END;


--
-- Name: FUNCTION explain_row(model text, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.explain_row(model text, raw jsonb) IS 'explain, for a raw row.';


--
-- Name: feature_names(bigint, integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.feature_names(dataset bigint, indices integer[]) RETURNS text[]
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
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


--
-- Name: FUNCTION feature_names(dataset bigint, indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.feature_names(dataset bigint, indices integer[]) IS 'The names of the features that an indices column lists; of all, if it is null.';


--
-- Name: fence(bigint, bigint, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.fence(job bigint, attempt bigint, checkpoints bigint) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM perceptron.tasks t WHERE t.id = job AND t.attempt_id = attempt
                 AND t.checkpoints = fence.checkpoints AND (t.deadline IS NULL OR t.deadline > clock_timestamp())) THEN
    RAISE SQLSTATE 'PT001' USING MESSAGE = format('attempt %s may not write checkpoint %s of job %s', attempt, checkpoints + 1, job);
  END IF;
END $$;


--
-- Name: FUNCTION fence(job bigint, attempt bigint, checkpoints bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.fence(job bigint, attempt bigint, checkpoints bigint) IS 'Internal: an error unless the attempt owns the task and has seen all its checkpoints.';


--
-- Name: forget_answers(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.forget_answers() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  PERFORM set_config('perceptron.answers', 'off', true);
  RETURN NULL;
END $$;


--
-- Name: FUNCTION forget_answers(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.forget_answers() IS 'Internal: the trigger that ends the notes of a transaction which names or deletes a model.';


--
-- Name: grant_rights(text, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.grant_rights(rights text, role text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  reading CONSTANT text[] := ARRAY['USAGE ON SCHEMA perceptron', 'SELECT ON ALL TABLES IN SCHEMA perceptron'];
  privilege text;
BEGIN
  PERFORM perceptron.require_choice('rights', rights, 'reader', 'submitter', 'worker');
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = role) THEN
    RAISE undefined_object USING MESSAGE = format('there is no role %s', to_json(role)), HINT = format('create it first: CREATE ROLE %I LOGIN', role);
  END IF;
  -- GRANT by anybody else only warns that it did nothing.
  IF NOT pg_has_role((SELECT relowner FROM pg_class WHERE oid = 'perceptron.tasks'::regclass), 'USAGE') THEN
    RAISE insufficient_privilege USING MESSAGE = 'only the role that ran the migrations can grant rights';
  END IF;
  FOREACH privilege IN ARRAY CASE rights
    WHEN 'reader' THEN reading
    WHEN 'submitter' THEN reading || ARRAY[
      'INSERT (sample, line, label, key, features, indices) ON perceptron.samples',
      'EXECUTE ON FUNCTION perceptron.begin_import, perceptron.importing, perceptron.submit, perceptron.cancel, perceptron.retry,
         perceptron.expire, perceptron.search, perceptron.cancel_search, perceptron.name_model, perceptron.rollback_model']
    ELSE ARRAY[
      'USAGE ON SCHEMA perceptron, perceptron_queue',
      'SELECT ON perceptron.migrations, perceptron.datasets, perceptron.samples, perceptron.tasks, perceptron.attempts,
         perceptron.checkpoints, perceptron.searches, perceptron.starts, perceptron.start_scalings, perceptron.watch',
      'INSERT ON perceptron.updates, perceptron.epochs, perceptron.snapshots, perceptron.setups, perceptron.results,
         perceptron.weights, perceptron.confusions, perceptron.trial_scores',
      'SELECT, INSERT, UPDATE (heartbeat_at, stopped_at) ON perceptron.workers',
      'EXECUTE ON FUNCTION perceptron.claim, perceptron.close_checkpoint, perceptron.end_attempt, perceptron.note_wait,
         perceptron.rescue, perceptron.expire',
      'SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA perceptron_queue',
      'USAGE ON ALL SEQUENCES IN SCHEMA perceptron_queue']
  END LOOP
    EXECUTE format('GRANT %s TO %I', privilege, role);
  END LOOP;
END $$;


--
-- Name: FUNCTION grant_rights(rights text, role text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.grant_rights(rights text, role text) IS 'Gives a role the least rights that a reader, a submitter or a worker needs.';


--
-- Name: guard(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.guard() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF TG_OP = 'DELETE' AND TG_ARGV[0] = 'removable' AND current_setting('perceptron.removing', true) = 'on'
     AND EXISTS (SELECT FROM perceptron.removals WHERE removed_at = now()) THEN
    RETURN NULL;
  END IF;
  RAISE object_not_in_prerequisite_state USING
    MESSAGE = format('%s on perceptron.%s is refused: it would change the audit trail', TG_OP, TG_TABLE_NAME),
    HINT = 'to delete, use `ctl job delete`, `ctl dataset delete` or `ctl db prune`, which record what they remove';
END $$;


--
-- Name: FUNCTION guard(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.guard() IS 'Internal: the trigger that refuses changes to the audit trail, even by its owner.';


--
-- Name: holdout(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.holdout(job bigint) RETURNS TABLE(sample integer, key text, line bigint, label text, features double precision[], indices integer[])
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
  SELECT s.sample, s.key, s.line, s.label, s.features, s.indices
  FROM perceptron.job(job) j LEFT JOIN perceptron.setups p ON p.job_id = j.id, unnest(p.held_out) h(sample)
  JOIN LATERAL (SELECT * FROM perceptron.samples WHERE dataset_id = j.dataset_id AND sample = h.sample) s ON true
  ORDER BY s.sample
$$;


--
-- Name: FUNCTION holdout(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.holdout(job bigint) IS 'The samples that a job kept out of training.';


--
-- Name: datasets; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.datasets (
    id bigint NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    samples integer NOT NULL,
    features integer NOT NULL,
    feature_names text[],
    classes text[] NOT NULL,
    class_counts integer[] NOT NULL,
    sparse boolean NOT NULL,
    stored_values bigint NOT NULL,
    label_runs integer NOT NULL,
    encoding jsonb NOT NULL,
    source text NOT NULL,
    imported_by text DEFAULT SESSION_USER NOT NULL,
    imported_at timestamp with time zone DEFAULT now() NOT NULL,
    digest text NOT NULL,
    CONSTRAINT a_count_for_each_class CHECK ((cardinality(class_counts) = cardinality(classes))),
    CONSTRAINT has_features CHECK ((features > 0)),
    CONSTRAINT has_samples CHECK ((samples > 0))
);


--
-- Name: TABLE datasets; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.datasets IS 'One row for each version of each dataset. A dataset never changes.';


--
-- Name: COLUMN datasets.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.id IS 'The dataset''s number.';


--
-- Name: COLUMN datasets.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.name IS 'Alone it means the latest version; name@2 means version 2.';


--
-- Name: COLUMN datasets.version; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.version IS 'Counts from 1 for each name.';


--
-- Name: COLUMN datasets.samples; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.samples IS 'How many samples it has.';


--
-- Name: COLUMN datasets.features; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.features IS 'How many features each sample has.';


--
-- Name: COLUMN datasets.feature_names; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.feature_names IS 'In feature order. Null for LIBSVM data, whose features are named by their index in the file.';


--
-- Name: COLUMN datasets.classes; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.classes IS 'The labels in class order. Of two, the second is y = +1.';


--
-- Name: COLUMN datasets.class_counts; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.class_counts IS 'The samples of each class.';


--
-- Name: COLUMN datasets.sparse; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.sparse IS 'Whether samples hold only their non-zero values.';


--
-- Name: COLUMN datasets.stored_values; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.stored_values IS 'The total length of the samples'' features arrays.';


--
-- Name: COLUMN datasets.label_runs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.label_runs IS 'Runs of equal labels in file order, which decides sample_order auto.';


--
-- Name: COLUMN datasets.encoding; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.encoding IS 'How raw columns became features. Predictions use it again.';


--
-- Name: COLUMN datasets.source; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.source IS 'The file or query that it came from.';


--
-- Name: COLUMN datasets.imported_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.imported_by IS 'The role that imported it.';


--
-- Name: COLUMN datasets.imported_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.imported_at IS 'When it was imported.';


--
-- Name: COLUMN datasets.digest; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.datasets.digest IS 'SHA-256 of its values, labels, keys and feature names, in hex.';


--
-- Name: datasets_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.datasets ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME perceptron.datasets_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: importing(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.importing() RETURNS bigint
    LANGUAGE sql IMMUTABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    RETURN (SELECT datasets.id FROM perceptron.datasets WHERE ((datasets.id = (SELECT currval('perceptron.datasets_id_seq'::regclass) AS currval)) AND (datasets.imported_at = now())));


--
-- Name: FUNCTION importing(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.importing() IS 'Internal: the dataset that this transaction''s begin_import made.';


--
-- Name: influence(bigint, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.influence(model bigint, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS TABLE(class text, sample integer, key text, line bigint, label text, updates bigint, contribution double precision)
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
  j perceptron.jobs := perceptron.job(perceptron.model_id(model::text));
  m perceptron.predictor;
  x float8[];
BEGIN
  IF features IS NULL THEN
    RETURN;
  END IF;
  SELECT d.features, d.classes, p.indices[:], p.offsets[:], p.scales[:] INTO m.features, m.classes, m.scale_indices, m.offsets, m.scales
  FROM perceptron.datasets d, perceptron.setups p WHERE d.id = j.dataset_id AND p.job_id = j.id;
  PERFORM perceptron.check_sample(m.features, features, indices);
  x := perceptron.as_seen(m, features, indices);
  RETURN QUERY
  SELECT m.classes[c.class], c.sample, s.key, s.line, s.label, c.updates, c.contribution + 0
  FROM (
    SELECT h.class, h.sample, h.updates, perceptron.times(h.share, (NOT j.no_bias)::integer + CASE j.kernel
      WHEN 'linear' THEN h.dot
      WHEN 'poly' THEN (perceptron.times(j.gamma, h.dot) + 1) ^ j.degree
      -- exp, too, raises an error on underflow.
      ELSE exp(greatest(-700, -perceptron.times(j.gamma, (
        SELECT coalesce(sum(perceptron.times(gap, gap)), 0) FROM (
          SELECT coalesce(a.v, 0) - coalesce(b.v, 0) AS gap
          FROM (SELECT v, coalesce(i, place) AS i FROM unnest(x, indices) WITH ORDINALITY e(v, i, place)) a
          FULL JOIN (SELECT v, coalesce(i, place) AS i FROM unnest(h.features, h.indices) WITH ORDINALITY e(v, i, place)) b USING (i)) g))))
      END) AS contribution
    FROM (SELECT t.*, perceptron.inner_product(x, indices, t.features, t.indices) AS dot
          FROM perceptron.shares(j.id, (SELECT r.kept FROM perceptron.results r WHERE r.job_id = j.id)) t OFFSET 0) h
    UNION ALL
    SELECT z.class, NULL, 0, z.bias + perceptron.inner_product(coalesce(z.weights[:], '{0}'), z.indices[:], x, coalesce(indices, ARRAY(SELECT generate_subscripts(x, 1))))
    FROM perceptron.snapshots z WHERE z.job_id = j.id AND z.step = 0 AND (j.init <> 'zero' OR z.bias <> 0)
    OFFSET 0) c
  LEFT JOIN LATERAL (SELECT * FROM perceptron.samples t WHERE t.dataset_id = j.dataset_id AND t.sample = c.sample OFFSET 0) s ON true
  ORDER BY c.class, abs(c.contribution) DESC, c.sample;
END $$;


--
-- Name: FUNCTION influence(model bigint, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.influence(model bigint, features double precision[], indices integer[]) IS 'One score, split by the training samples whose updates made it, the largest part first. The parts add up to the score but for rounding. A row with no sample is the start weights'' part.';


--
-- Name: influence(text, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.influence(model text, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS TABLE(class text, sample integer, key text, line bigint, label text, updates bigint, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT influence.class,
     influence.sample,
     influence.key,
     influence.line,
     influence.label,
     influence.updates,
     influence.contribution
    FROM perceptron.influence(perceptron.model_id(influence.model), influence.features, influence.indices) influence(class, sample, key, line, label, updates, contribution);
END;


--
-- Name: FUNCTION influence(model text, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.influence(model text, features double precision[], indices integer[]) IS 'influence, for a model given by name.';


--
-- Name: influence_row(bigint, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.influence_row(model bigint, raw jsonb) RETURNS TABLE(class text, sample integer, key text, line bigint, label text, updates bigint, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT e.class,
     e.sample,
     e.key,
     e.line,
     e.label,
     e.updates,
     e.contribution
    FROM perceptron.encode_with(perceptron.encoder(influence_row.model), influence_row.raw) x(features, indices),
     LATERAL perceptron.influence(influence_row.model, x.features, x.indices) e(class, sample, key, line, label, updates, contribution);
END;


--
-- Name: FUNCTION influence_row(model bigint, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.influence_row(model bigint, raw jsonb) IS 'influence, for a raw row.';


--
-- Name: influence_row(text, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.influence_row(model text, raw jsonb) RETURNS TABLE(class text, sample integer, key text, line bigint, label text, updates bigint, contribution double precision)
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT e.class,
     e.sample,
     e.key,
     e.line,
     e.label,
     e.updates,
     e.contribution
    FROM perceptron.encode_with(perceptron.encoder(influence_row.model), influence_row.raw) x(features, indices),
     LATERAL perceptron.influence(influence_row.model, x.features, x.indices) e(class, sample, key, line, label, updates, contribution);
END;


--
-- Name: FUNCTION influence_row(model text, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.influence_row(model text, raw jsonb) IS 'influence, for a raw row.';


--
-- Name: inherit(bigint, bigint, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.inherit(job bigint, dataset bigint, model bigint) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $_$
DECLARE
  source perceptron.datasets;
  target perceptron.datasets;
BEGIN
  SELECT * INTO source FROM perceptron.datasets WHERE id = (perceptron.job(model)).dataset_id;
  SELECT * INTO target FROM perceptron.datasets WHERE id = dataset;
  PERFORM perceptron.require(
    source.classes = target.classes OR cardinality(source.classes) > 2 AND cardinality(target.classes) > 2 AND source.classes && target.classes,
    'from_model', format('has the classes %s, but the dataset has %s', to_json(source.classes[:10]), to_json(target.classes[:10])));
  WITH listed AS (
    -- Class 0 stands for the scaling.
    SELECT array_position(target.classes, class) AS class, feature, weight AS value, NULL::float8 AS scale
    FROM perceptron.coefficients WHERE job_id = model AND weight <> 0
    UNION ALL
    SELECT 0, s.* FROM perceptron.setups p, unnest(perceptron.feature_names(source.id, p.indices), p.offsets, p.scales) s
    WHERE p.job_id = model AND p.scales IS NOT NULL
  ), matched AS (
    SELECT class, array_agg(number ORDER BY number) AS indices, array_agg(value ORDER BY number) AS vals,
      array_agg(scale ORDER BY number) AS scales
    FROM (SELECT listed.*, coalesce(named.number, CASE WHEN target.feature_names IS NULL AND feature ~ '^(0|[1-9][0-9]{0,8})$'
            THEN feature::integer + 1 - (target.encoding ->> 'index_base')::integer END)::integer AS number
          FROM listed LEFT JOIN unnest(target.feature_names) WITH ORDINALITY named(feature, number) USING (feature)) numbered
    WHERE number BETWEEN 1 AND target.features GROUP BY class
  ), scaling AS (
    INSERT INTO perceptron.start_scalings SELECT job, indices, vals, scales FROM matched WHERE class = 0
  )
  INSERT INTO perceptron.starts
  SELECT job, c.class, coalesce(m.indices, '{}'), coalesce(m.vals, '{}'), w.bias
  FROM perceptron.weights w
  JOIN unnest(target.classes) WITH ORDINALITY c(label, class) ON c.label = w.class
  LEFT JOIN matched m ON m.class = c.class
  WHERE w.job_id = model;
  PERFORM perceptron.require(EXISTS (SELECT FROM perceptron.starts WHERE job_id = job AND indices <> '{}'),
    'from_model', 'has no weight for any feature of the dataset', 'features are matched by name');
END $_$;


--
-- Name: FUNCTION inherit(job bigint, dataset bigint, model bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.inherit(job bigint, dataset bigint, model bigint) IS 'Internal: copies a model''s weights and scaling into a new job, matching features and classes by name.';


--
-- Name: sum_within(double precision[], double precision[], integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.sum_within(w double precision[], x double precision[], width integer) RETURNS double precision
    LANGUAGE plpgsql STABLE
    AS $$DECLARE s pg_catalog.float8 := 0; BEGIN 
    FOR j IN 0 .. width OPERATOR(pg_catalog.-) 10 BY 10 LOOP s := s OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 1]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 2] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 2]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 3] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 3]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 4] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 4]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 5] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 5]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 6] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 6]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 7] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 7]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 8] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 8]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 9] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 9]) OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 10] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 10]); END LOOP;
    FOR j IN (width OPERATOR(pg_catalog./) 10) OPERATOR(pg_catalog.*) 10 .. width OPERATOR(pg_catalog.-) 1 LOOP s := s OPERATOR(pg_catalog.+) (w[j OPERATOR(pg_catalog.+) 1] OPERATOR(pg_catalog.*) x[j OPERATOR(pg_catalog.+) 1]); END LOOP;
    RETURN s; EXCEPTION WHEN numeric_value_out_of_range THEN RETURN NULL; END$$;


--
-- Name: FUNCTION sum_within(w double precision[], x double precision[], width integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.sum_within(w double precision[], x double precision[], width integer) IS 'Internal: w·x from left to right, or null if anything is out of range.';


--
-- Name: weights_for(double precision[], integer[], double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.weights_for(w double precision[], w_indices integer[], x double precision[], indices integer[]) RETURNS double precision[]
    LANGUAGE sql IMMUTABLE
    RETURN ARRAY(SELECT perceptron.weight_of(weights_for.w, weights_for.w_indices, COALESCE(places.i, places.k)) AS weight_of FROM (SELECT generate_series(1, cardinality(weights_for.x)) AS k, unnest(weights_for.indices) AS i) places);


--
-- Name: FUNCTION weights_for(w double precision[], w_indices integer[], x double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.weights_for(w double precision[], w_indices integer[], x double precision[], indices integer[]) IS 'Internal: the weight for each value of a sample. Pass stored weights as w[:], as for scaled.';


--
-- Name: plane_score(double precision[], integer[], double precision, integer, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.plane_score(w double precision[], w_indices integer[], bias double precision, width integer, x double precision[], indices integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN (bias + CASE WHEN ((w_indices IS NULL) AND (indices IS NULL)) THEN COALESCE(CASE WHEN (cardinality(x) = width) THEN perceptron.if_finite(perceptron.sum_within(w, x, width)) ELSE NULL::double precision END, perceptron.careful_sum(w, width, x, NULL::integer[])) ELSE perceptron.careful_sum(perceptron.weights_for(w, w_indices, x, indices), width, x, indices) END);


--
-- Name: FUNCTION plane_score(w double precision[], w_indices integer[], bias double precision, width integer, x double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.plane_score(w double precision[], w_indices integer[], bias double precision, width integer, x double precision[], indices integer[]) IS 'Internal: the plain score of scaled features: left to right, bias last. It is for functions that set search_path.';


--
-- Name: inner_product(double precision[], integer[], double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.inner_product(a double precision[], a_indices integer[], b double precision[], b_indices integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN perceptron.plane_score(a, a_indices, (0)::double precision, cardinality(b), b, b_indices);


--
-- Name: FUNCTION inner_product(a double precision[], a_indices integer[], b double precision[], b_indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.inner_product(a double precision[], a_indices integer[], b double precision[], b_indices integer[]) IS 'Internal: a · b, each dense or sparse.';


--
-- Name: tasks; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.tasks (
    id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    state text DEFAULT 'queued'::text NOT NULL,
    stop_reason text,
    epochs integer DEFAULT 0 NOT NULL,
    updates bigint DEFAULT 0 NOT NULL,
    error text,
    waiting_for text,
    format integer DEFAULT 1 NOT NULL,
    learning_rate double precision NOT NULL,
    max_epochs integer NOT NULL,
    max_updates bigint NOT NULL,
    sample_order text NOT NULL,
    seed bigint NOT NULL,
    mistake text NOT NULL,
    margin double precision NOT NULL,
    no_bias boolean NOT NULL,
    init text NOT NULL,
    init_weights double precision[],
    init_bias double precision NOT NULL,
    from_job bigint,
    form text NOT NULL,
    kernel text NOT NULL,
    degree integer,
    gamma double precision,
    keep text NOT NULL,
    scale text NOT NULL,
    class_weight text NOT NULL,
    holdout double precision NOT NULL,
    name text,
    priority integer NOT NULL,
    queue text NOT NULL,
    timeout interval,
    deadline timestamp with time zone,
    submitted_by text DEFAULT SESSION_USER NOT NULL,
    submitted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    search_id bigint,
    river_job_id bigint,
    attempt_id bigint,
    checkpoints bigint DEFAULT 0 NOT NULL,
    takeovers integer DEFAULT 0 NOT NULL,
    stalls integer DEFAULT 0 NOT NULL,
    CONSTRAINT failure_has_reason CHECK (((state = 'failed'::text) = (error IS NOT NULL))),
    CONSTRAINT finished_when_ended CHECK (((state = ANY (ARRAY['queued'::text, 'running'::text])) = (finished_at IS NULL))),
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text]))),
    CONSTRAINT owned_while_running CHECK (((state = 'running'::text) = (attempt_id IS NOT NULL)))
);


--
-- Name: TABLE tasks; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.tasks IS 'Internal: what workers run. Read it through the views jobs and trials.';


--
-- Name: COLUMN tasks.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.id IS 'Its number.';


--
-- Name: COLUMN tasks.dataset_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.dataset_id IS 'The dataset version that it trains on.';


--
-- Name: COLUMN tasks.state; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.state IS 'queued, running, succeeded, failed or cancelled.';


--
-- Name: COLUMN tasks.stop_reason; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.stop_reason IS 'Why training ended: converged, cycle, max_epochs or max_updates.';


--
-- Name: COLUMN tasks.epochs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.epochs IS 'Epochs finished so far.';


--
-- Name: COLUMN tasks.updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.updates IS 'Updates stored so far.';


--
-- Name: COLUMN tasks.error; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.error IS 'Why it failed.';


--
-- Name: COLUMN tasks.waiting_for; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.waiting_for IS 'What holds it up just now, if a worker has said so.';


--
-- Name: COLUMN tasks.format; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.format IS 'The version of the arithmetic and of the digests.';


--
-- Name: COLUMN tasks.learning_rate; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.learning_rate IS 'η, above 0 and at most 1.';


--
-- Name: COLUMN tasks.max_epochs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.max_epochs IS 'Training stops after this many epochs.';


--
-- Name: COLUMN tasks.max_updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.max_updates IS 'Training stops after the epoch that reaches this many updates. 0 is no limit.';


--
-- Name: COLUMN tasks.sample_order; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.sample_order IS 'cyclic, shuffle, restart or random. auto is stored as what it chose.';


--
-- Name: COLUMN tasks.seed; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.seed IS 'Fixes every random choice.';


--
-- Name: COLUMN tasks.mistake; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.mistake IS 'margin: y·s ≤ margin is a mistake. sign: sign(s) ≠ y is, with sign(0) = +1. rival: a sample is one unless its class leads all others by more than margin.';


--
-- Name: COLUMN tasks.margin; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.margin IS 'How far on its own side a sample must score or, under the rival rule, how far above its rival.';


--
-- Name: COLUMN tasks.no_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.no_bias IS 'Whether the bias stays 0.';


--
-- Name: COLUMN tasks.init; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.init IS 'The start weights: zero, random, given (init_weights) or model (from_job).';


--
-- Name: COLUMN tasks.init_weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.init_weights IS 'The given start weights.';


--
-- Name: COLUMN tasks.init_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.init_bias IS 'The start bias.';


--
-- Name: COLUMN tasks.from_job; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.from_job IS 'The job whose model it started from.';


--
-- Name: COLUMN tasks.form; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.form IS 'primal or dual.';


--
-- Name: COLUMN tasks.kernel; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.kernel IS 'linear, poly or rbf.';


--
-- Name: COLUMN tasks.degree; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.degree IS 'The degree of the poly kernel.';


--
-- Name: COLUMN tasks.gamma; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.gamma IS 'γ of the poly and rbf kernels.';


--
-- Name: COLUMN tasks.keep; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.keep IS 'Which weights are to predict: last, average, best or auto.';


--
-- Name: COLUMN tasks.scale; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.scale IS 'none, standard or maxabs.';


--
-- Name: COLUMN tasks.class_weight; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.class_weight IS 'none or balanced.';


--
-- Name: COLUMN tasks.holdout; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.holdout IS 'The share of each class that is kept out of training.';


--
-- Name: COLUMN tasks.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.name IS 'The name that its model gets.';


--
-- Name: COLUMN tasks.priority; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.priority IS '1 runs first, 4 last.';


--
-- Name: COLUMN tasks.queue; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.queue IS 'Only workers of this queue run it.';


--
-- Name: COLUMN tasks.timeout; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.timeout IS 'How long it may take, from its submission or its last retry.';


--
-- Name: COLUMN tasks.deadline; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.deadline IS 'When the timeout runs out.';


--
-- Name: COLUMN tasks.submitted_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.submitted_by IS 'The role that submitted it.';


--
-- Name: COLUMN tasks.submitted_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.submitted_at IS 'When it was submitted.';


--
-- Name: COLUMN tasks.started_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.started_at IS 'When a worker first claimed it.';


--
-- Name: COLUMN tasks.finished_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.finished_at IS 'When it succeeded, failed or was cancelled.';


--
-- Name: COLUMN tasks.search_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.search_id IS 'The search that it is a trial of. Null for a job.';


--
-- Name: COLUMN tasks.river_job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.river_job_id IS 'The only River job that may claim it.';


--
-- Name: COLUMN tasks.attempt_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.attempt_id IS 'The only attempt that may write for it.';


--
-- Name: COLUMN tasks.checkpoints; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.checkpoints IS 'Checkpoints committed so far.';


--
-- Name: COLUMN tasks.takeovers; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.takeovers IS 'Times that its worker went silent, since its submission or its last retry.';


--
-- Name: COLUMN tasks.stalls; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.tasks.stalls IS 'Takeovers since the last checkpoint.';


--
-- Name: jobs; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.jobs AS
 SELECT tasks.id,
    tasks.dataset_id,
    tasks.state,
    tasks.stop_reason,
    tasks.epochs,
    tasks.updates,
    tasks.error,
    tasks.waiting_for,
    tasks.format,
    tasks.learning_rate,
    tasks.max_epochs,
    tasks.max_updates,
    tasks.sample_order,
    tasks.seed,
    tasks.mistake,
    tasks.margin,
    tasks.no_bias,
    tasks.init,
    tasks.init_weights,
    tasks.init_bias,
    tasks.from_job,
    tasks.form,
    tasks.kernel,
    tasks.degree,
    tasks.gamma,
    tasks.keep,
    tasks.scale,
    tasks.class_weight,
    tasks.holdout,
    tasks.name,
    tasks.priority,
    tasks.queue,
    tasks.timeout,
    tasks.deadline,
    tasks.takeovers,
    tasks.submitted_by,
    tasks.submitted_at,
    tasks.started_at,
    tasks.finished_at
   FROM perceptron.tasks
  WHERE (tasks.search_id IS NULL);


--
-- Name: VIEW jobs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.jobs IS 'Training jobs, with their progress and their settings as resolved.';


--
-- Name: COLUMN jobs.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.id IS 'Its number.';


--
-- Name: COLUMN jobs.dataset_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.dataset_id IS 'The dataset version that it trains on.';


--
-- Name: COLUMN jobs.state; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.state IS 'queued, running, succeeded, failed or cancelled.';


--
-- Name: COLUMN jobs.stop_reason; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.stop_reason IS 'Why training ended: converged, cycle, max_epochs or max_updates.';


--
-- Name: COLUMN jobs.epochs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.epochs IS 'Epochs finished so far.';


--
-- Name: COLUMN jobs.updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.updates IS 'Updates stored so far.';


--
-- Name: COLUMN jobs.error; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.error IS 'Why it failed.';


--
-- Name: COLUMN jobs.waiting_for; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.waiting_for IS 'What holds it up just now, if a worker has said so.';


--
-- Name: COLUMN jobs.format; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.format IS 'The version of the arithmetic and of the digests.';


--
-- Name: COLUMN jobs.learning_rate; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.learning_rate IS 'η, above 0 and at most 1.';


--
-- Name: COLUMN jobs.max_epochs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.max_epochs IS 'Training stops after this many epochs.';


--
-- Name: COLUMN jobs.max_updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.max_updates IS 'Training stops after the epoch that reaches this many updates. 0 is no limit.';


--
-- Name: COLUMN jobs.sample_order; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.sample_order IS 'cyclic, shuffle, restart or random. auto is stored as what it chose.';


--
-- Name: COLUMN jobs.seed; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.seed IS 'Fixes every random choice.';


--
-- Name: COLUMN jobs.mistake; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.mistake IS 'margin: y·s ≤ margin is a mistake. sign: sign(s) ≠ y is, with sign(0) = +1. rival: a sample is one unless its class leads all others by more than margin.';


--
-- Name: COLUMN jobs.margin; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.margin IS 'How far on its own side a sample must score or, under the rival rule, how far above its rival.';


--
-- Name: COLUMN jobs.no_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.no_bias IS 'Whether the bias stays 0.';


--
-- Name: COLUMN jobs.init; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.init IS 'The start weights: zero, random, given (init_weights) or model (from_job).';


--
-- Name: COLUMN jobs.init_weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.init_weights IS 'The given start weights.';


--
-- Name: COLUMN jobs.init_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.init_bias IS 'The start bias.';


--
-- Name: COLUMN jobs.from_job; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.from_job IS 'The job whose model it started from.';


--
-- Name: COLUMN jobs.form; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.form IS 'primal or dual.';


--
-- Name: COLUMN jobs.kernel; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.kernel IS 'linear, poly or rbf.';


--
-- Name: COLUMN jobs.degree; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.degree IS 'The degree of the poly kernel.';


--
-- Name: COLUMN jobs.gamma; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.gamma IS 'γ of the poly and rbf kernels.';


--
-- Name: COLUMN jobs.keep; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.keep IS 'Which weights are to predict: last, average, best or auto.';


--
-- Name: COLUMN jobs.scale; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.scale IS 'none, standard or maxabs.';


--
-- Name: COLUMN jobs.class_weight; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.class_weight IS 'none or balanced.';


--
-- Name: COLUMN jobs.holdout; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.holdout IS 'The share of each class that is kept out of training.';


--
-- Name: COLUMN jobs.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.name IS 'The name that its model gets.';


--
-- Name: COLUMN jobs.priority; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.priority IS '1 runs first, 4 last.';


--
-- Name: COLUMN jobs.queue; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.queue IS 'Only workers of this queue run it.';


--
-- Name: COLUMN jobs.timeout; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.timeout IS 'How long it may take, from its submission or its last retry.';


--
-- Name: COLUMN jobs.deadline; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.deadline IS 'When the timeout runs out.';


--
-- Name: COLUMN jobs.takeovers; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.takeovers IS 'Times that its worker went silent, since its submission or its last retry.';


--
-- Name: COLUMN jobs.submitted_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.submitted_by IS 'The role that submitted it.';


--
-- Name: COLUMN jobs.submitted_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.submitted_at IS 'When it was submitted.';


--
-- Name: COLUMN jobs.started_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.started_at IS 'When a worker first claimed it.';


--
-- Name: COLUMN jobs.finished_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.jobs.finished_at IS 'When it succeeded, failed or was cancelled.';


--
-- Name: job(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.job(job bigint) RETURNS perceptron.jobs
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  j perceptron.jobs;
BEGIN
  SELECT * INTO j FROM perceptron.jobs WHERE id = job;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('there is no job %s', job),
      HINT = coalesce((SELECT format('that is a trial, which `ctl search show %s` lists', search_id) FROM perceptron.tasks WHERE id = job),
                      '`ctl job list` shows what there is');
  END IF;
  RETURN j;
END $$;


--
-- Name: FUNCTION job(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.job(job bigint) IS 'A job''s row, or an error if there is no such job.';


--
-- Name: move(perceptron.tasks, text, text, text, interval, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.move(task perceptron.tasks, new_state text, outcome text, reason text DEFAULT NULL::text, delay interval DEFAULT NULL::interval, overflowed boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  UPDATE perceptron.attempts SET ended_at = clock_timestamp(), outcome = move.outcome, error = coalesce(reason, error)
  WHERE id = task.attempt_id;
  -- River has no fencing: whatever a stale worker returns overwrites its River
  -- job. So that job is abandoned, and a task that is queued again gets a new one.
  IF outcome IS DISTINCT FROM 'succeeded' THEN
    UPDATE perceptron_queue.river_job SET state = 'cancelled', finalized_at = now()
    WHERE id = (SELECT id FROM perceptron_queue.river_job WHERE id = task.river_job_id AND finalized_at IS NULL FOR UPDATE SKIP LOCKED);
  END IF;
  UPDATE perceptron.tasks SET state = new_state, attempt_id = NULL,
    error = CASE new_state WHEN 'failed' THEN reason END,
    waiting_for = CASE WHEN delay IS NOT NULL THEN reason END,
    finished_at = CASE WHEN new_state <> 'queued' THEN clock_timestamp() END,
    -- Unless it is delayed, the task keeps its place in the queue.
    river_job_id = CASE new_state WHEN 'queued' THEN perceptron.enqueue(id, queue, priority, coalesce(now() + delay, submitted_at)) END
  WHERE id = task.id;
  IF task.search_id IS NOT NULL AND new_state <> 'queued' THEN
    -- A trial that overflows loses on every run. Passing over one that failed for
    -- any other reason would let a fault choose the winner.
    PERFORM perceptron.settle_search(task.search_id,
      CASE WHEN new_state = 'failed' AND NOT overflowed THEN format('trial %s: %s', task.id, reason) END);
  END IF;
END $$;


--
-- Name: FUNCTION move(task perceptron.tasks, new_state text, outcome text, reason text, delay interval, overflowed boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.move(task perceptron.tasks, new_state text, outcome text, reason text, delay interval, overflowed boolean) IS 'Internal: ends the attempt on a task that the caller has locked, and gives the task a new state.';


--
-- Name: name_model(bigint, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.name_model(job bigint, name text) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  PERFORM perceptron.require_name(name);
  -- The lock keeps the job from being deleted, as unnamed, meanwhile.
  PERFORM FROM perceptron.tasks WHERE id = job FOR KEY SHARE;
  PERFORM perceptron.record_name(name, perceptron.model_id(job::text), session_user);
  RETURN job;
END $$;


--
-- Name: FUNCTION name_model(job bigint, name text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.name_model(job bigint, name text) IS 'Makes a name mean a job''s model from now on. Returns the job''s id.';


--
-- Name: newest_model_id(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.newest_model_id(model text) RETURNS bigint
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  RETURN perceptron.model_id(model, missing_ok => true);
END $$;


--
-- Name: FUNCTION newest_model_id(model text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.newest_model_id(model text) IS 'Internal: model_id as a new statement would see it, even from an older cursor.';


--
-- Name: note_wait(bigint, bigint, text, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.note_wait(job bigint, attempt bigint, reason text, fault text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  UPDATE perceptron.tasks SET waiting_for = reason WHERE id = job AND attempt_id = attempt;
  IF FOUND AND fault IS NOT NULL THEN
    UPDATE perceptron.attempts SET error = fault WHERE id = attempt;
  END IF;
END $$;


--
-- Name: FUNCTION note_wait(job bigint, attempt bigint, reason text, fault text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.note_wait(job bigint, attempt bigint, reason text, fault text) IS 'Internal: tells users what a running attempt is waiting for.';


--
-- Name: number_in(text, jsonb, double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.number_in(name text, cell jsonb, fill double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN COALESCE(CASE WHEN (jsonb_typeof(cell) <> 'number'::text) THEN NULL::double precision WHEN (scale((cell)::numeric) < 300) THEN (cell)::double precision ELSE NULL::double precision END, perceptron.cell_number(name, cell, fill));


--
-- Name: FUNCTION number_in(name text, cell jsonb, fill double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.number_in(name text, cell jsonb, fill double precision) IS 'Internal: cell_number, at once for a JSON number that cannot underflow.';


--
-- Name: planes(perceptron.predictor); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.planes(m perceptron.predictor) RETURNS TABLE(place integer, class text, weights double precision[], indices integer[], bias double precision)
    LANGUAGE sql IMMUTABLE
    BEGIN ATOMIC
 SELECT k.k,
     (planes.m).classes[(k.k + ((cardinality((planes.m).classes) = 2))::integer)] AS classes,
     (planes.m).weights[(COALESCE((planes.m).ends[(k.k - 1)], 0) + 1):(planes.m).ends[k.k]] AS weights,
     (planes.m).indices[(COALESCE((planes.m).ends[(k.k - 1)], 0) + 1):(planes.m).ends[k.k]] AS indices,
     (planes.m).biases[k.k] AS biases
    FROM generate_subscripts((planes.m).ends, 1) k(k);
END;


--
-- Name: FUNCTION planes(m perceptron.predictor); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.planes(m perceptron.predictor) IS 'Internal: a model''s weight vectors, a row for each.';


--
-- Name: winner(perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.winner(m perceptron.predictor, features double precision[], indices integer[], OUT class text, OUT score double precision) RETURNS record
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  x float8[] := perceptron.as_seen(m, features, indices);
  s float8;
  first integer := 1;
BEGIN
  FOR k IN 1 .. cardinality(m.ends) LOOP
    s := perceptron.plane_score(m.weights[first : m.ends[k]], m.indices[first : m.ends[k]], m.biases[k], m.features, x, indices);
    IF s > coalesce(score, '-infinity') THEN
      class := m.classes[k];
      score := s;
    END IF;
    first := m.ends[k] + 1;
  END LOOP;
END $$;


--
-- Name: FUNCTION winner(m perceptron.predictor, features double precision[], indices integer[], OUT class text, OUT score double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.winner(m perceptron.predictor, features double precision[], indices integer[], OUT class text, OUT score double precision) IS 'Internal: the highest score of a model''s weight vectors and, of three or more classes, the first that has it.';


--
-- Name: score(perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score(model perceptron.predictor, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN CASE WHEN ((model).indices IS NOT NULL) THEN (perceptron.winner(perceptron.narrowed(model, indices), features, indices)).score WHEN (cardinality((model).classes) > 2) THEN (perceptron.winner(model, features, indices)).score WHEN ((model).job_id IS NOT NULL) THEN COALESCE((CASE WHEN (indices IS NULL) THEN perceptron.dense_sum((model).weights, features, (model).features, (model).offsets, (model).scales) ELSE NULL::double precision END + (model).biases[1]), (perceptron.winner(model, features, indices)).score) ELSE NULL::double precision END;


--
-- Name: FUNCTION score(model perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score(model perceptron.predictor, features double precision[], indices integer[]) IS 'score, for a model that is loaded already.';


--
-- Name: predict(perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict(model perceptron.predictor, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN (cardinality((model).classes) > 2) THEN (perceptron.winner(CASE WHEN ((model).indices IS NULL) THEN model ELSE perceptron.narrowed(model, indices) END, features, indices)).class ELSE CASE (perceptron.score(model, features, indices) >= (0)::double precision) WHEN true THEN (model).classes[2] WHEN false THEN (model).classes[1] ELSE NULL::text END END;


--
-- Name: FUNCTION predict(model perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict(model perceptron.predictor, features double precision[], indices integer[]) IS 'predict, for a model that is loaded already.';


--
-- Name: predict(bigint, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict(model bigint, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.predict(perceptron.predictor(model), features, indices) AS predict;
END;


--
-- Name: FUNCTION predict(model bigint, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict(model bigint, features double precision[], indices integer[]) IS 'The label that a model predicts for unscaled features, as in samples.';


--
-- Name: predict_named(text, perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict_named(model text, planned perceptron.predictor, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS text
    LANGUAGE sql STABLE
    RETURN CASE WHEN perceptron.still_means(model, (planned).job_id) THEN perceptron.predict(planned, features, indices) WHEN (model IS NOT NULL) THEN perceptron.predict(perceptron.predictor(perceptron.model_id(model)), features, indices) ELSE NULL::text END;


--
-- Name: FUNCTION predict_named(model text, planned perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict_named(model text, planned perceptron.predictor, features double precision[], indices integer[]) IS 'Internal: uses the planned model if the name still means it.';


--
-- Name: predict(text, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict(model text, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.predict_named(model, perceptron.predictor(perceptron.planned_job(model)), features, indices) AS predict_named;
END;


--
-- Name: FUNCTION predict(model text, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict(model text, features double precision[], indices integer[]) IS 'The label that a model predicts for unscaled features, as in samples.';


--
-- Name: predict_encoded(perceptron.predictor, perceptron.encoded); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict_encoded(model perceptron.predictor, x perceptron.encoded) RETURNS text
    LANGUAGE sql STABLE
    RETURN perceptron.predict(model, (x).features, (x).indices);


--
-- Name: FUNCTION predict_encoded(model perceptron.predictor, x perceptron.encoded); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict_encoded(model perceptron.predictor, x perceptron.encoded) IS 'Internal: lets predict_row encode a row once.';


--
-- Name: predict_row(bigint, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict_row(model bigint, raw jsonb) RETURNS text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.predict_encoded(perceptron.predictor(model), perceptron.encode_with(perceptron.encoder(model), raw)) AS predict_encoded;
END;


--
-- Name: FUNCTION predict_row(model bigint, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict_row(model bigint, raw jsonb) IS 'The label that a model predicts for a raw row, such as to_jsonb(t).';


--
-- Name: predict_row(text, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.predict_row(model text, raw jsonb) RETURNS text
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.predict_encoded(perceptron.predictor(model), perceptron.encode_with(perceptron.encoder(model), raw)) AS predict_encoded;
END;


--
-- Name: FUNCTION predict_row(model text, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.predict_row(model text, raw jsonb) IS 'The label that a model predicts for a raw row, such as to_jsonb(t).';


--
-- Name: prune(timestamp with time zone, boolean, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.prune(before timestamp with time zone, named boolean DEFAULT false, dry_run boolean DEFAULT false) RETURNS SETOF perceptron.removals
    LANGUAGE sql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
  WITH spared AS (SELECT job_id FROM perceptron.current_names WHERE named IS NOT TRUE)
  SELECT * FROM perceptron.remove(
    ARRAY(SELECT id FROM perceptron.jobs WHERE finished_at < before AND id NOT IN (TABLE spared)),
    -- The search that chose a spared model is part of how that model came to be.
    ARRAY(SELECT s.id FROM perceptron.searches s
          WHERE (s.job_id IN (TABLE spared)) IS NOT TRUE AND NOT EXISTS (
            SELECT FROM perceptron.tasks t WHERE (t.search_id = s.id OR t.id = s.job_id) AND (t.finished_at < before) IS NOT TRUE)),
    NULL, named, dry_run)
$$;


--
-- Name: FUNCTION prune(before timestamp with time zone, named boolean, dry_run boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.prune(before timestamp with time zone, named boolean, dry_run boolean) IS 'Deletes the jobs and searches that finished before a time. Named models stay unless named => true. Datasets stay.';


--
-- Name: record_name(text, bigint, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.record_name(name text, job bigint, set_by text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  last perceptron.model_names;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended('perceptron model ' || name, 0));
  SELECT * INTO last FROM perceptron.model_names n WHERE n.name = record_name.name ORDER BY n.id DESC LIMIT 1;
  IF last.job_id IS DISTINCT FROM job THEN
    INSERT INTO perceptron.model_names (name, job_id, previous_id, set_by) VALUES (name, job, last.id, set_by);
  END IF;
END $$;


--
-- Name: FUNCTION record_name(name text, job bigint, set_by text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.record_name(name text, job bigint, set_by text) IS 'Internal: adds a row to model_names, unless the name means that job already.';


--
-- Name: remove(bigint[], bigint[], bigint, boolean, boolean); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.remove(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, dry_run boolean) RETURNS SETOF perceptron.removals
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  ids bigint[] := ARRAY(SELECT id FROM perceptron.tasks WHERE id = ANY (job_ids) OR search_id = ANY (search_ids) ORDER BY id FOR UPDATE);
  blocker record;
  doomed perceptron.removals[];
BEGIN
  FOR blocker IN SELECT id, state, search_id FROM perceptron.tasks WHERE id = ANY (ids) AND finished_at IS NULL LOOP
    RAISE object_in_use USING MESSAGE = coalesce('search ' || blocker.search_id, 'job ' || blocker.id) || ' has not finished',
      HINT = format('wait for it, or run `ctl %s`', coalesce('search cancel ' || blocker.search_id, 'job cancel ' || blocker.id));
  END LOOP;
  FOR blocker IN SELECT job_id, name FROM perceptron.current_names WHERE job_id = ANY (job_ids) AND named IS NOT TRUE LOOP
    RAISE object_in_use USING MESSAGE = format('job %s is the model named %s', blocker.job_id, to_json(blocker.name)),
      HINT = 'nothing was deleted; pass --named to delete named models too';
  END LOOP;
  doomed := ARRAY(
    SELECT (NULL, kind, id, name, digest, details, session_user, now())::perceptron.removals FROM (
      SELECT 1 AS place, 'job' AS kind, j.id, m.name, m.digest, to_jsonb(j) - 'init_weights' AS details
      FROM perceptron.jobs j LEFT JOIN perceptron.models m ON m.job_id = j.id WHERE j.id = ANY (job_ids)
      UNION ALL
      SELECT 2, 'search', s.id, NULL, NULL, to_jsonb(s) FROM perceptron.searches s WHERE s.id = ANY (search_ids)
      UNION ALL
      SELECT 3, 'dataset', d.id, d.name || '@' || d.version, d.digest, to_jsonb(d) - '{encoding,feature_names}'::text[]
      FROM perceptron.datasets d WHERE d.id = dataset) objects
    ORDER BY place, id);
  IF dry_run IS NOT FALSE OR doomed = '{}' THEN
    RETURN QUERY SELECT * FROM unnest(doomed);
    RETURN;
  END IF;
  RETURN QUERY INSERT INTO perceptron.removals (kind, object_id, name, digest, details)
  SELECT kind, object_id, name, digest, details FROM unnest(doomed) RETURNING *;
  PERFORM set_config('perceptron.removing', 'on', true);
  PERFORM perceptron.erase(ids);
  DELETE FROM perceptron.searches WHERE id = ANY (search_ids);
  DELETE FROM perceptron.samples WHERE dataset_id = dataset;
  DELETE FROM perceptron.datasets WHERE id = dataset;
  PERFORM set_config('perceptron.removing', 'off', true);
END $$;


--
-- Name: FUNCTION remove(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, dry_run boolean); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.remove(job_ids bigint[], search_ids bigint[], dataset bigint, named boolean, dry_run boolean) IS 'Internal: deletes and records finished jobs, searches and a dataset; named models only if told to.';


--
-- Name: replay(bigint, integer, bigint, bigint[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.replay(job bigint, class_index integer, to_step bigint, steps bigint[]) RETURNS perceptron.vector
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
DECLARE
  indices integer[];
  weights float8[];
  bias float8;
  c record;
BEGIN
  SELECT s.indices, s.weights, s.bias INTO indices, weights, bias FROM perceptron.snapshots s
  WHERE s.job_id = job AND s.class = class_index AND s.step <= to_step ORDER BY s.step DESC LIMIT 1;
  IF coalesce(steps, '{}') = '{}' THEN
    RETURN (indices, weights, bias);
  ELSIF indices IS NULL THEN
    FOR c IN SELECT change, bias_change FROM perceptron.changes(job, class_index, steps) LOOP
      weights := CASE WHEN weights IS NOT NULL THEN ARRAY(SELECT unnest(weights) + unnest(c.change)) END;
      bias := bias + c.bias_change;
    END LOOP;
    RETURN (indices, weights, bias);
  END IF;
  -- Summing by feature costs time for the values that changed, where merging
  -- update by update would cost it for every weight. The bias is feature 0.
  RETURN (
    SELECT ROW(coalesce(array_agg(i ORDER BY i) FILTER (WHERE i > 0 AND w <> 0), '{}'),
               coalesce(array_agg(w ORDER BY i) FILTER (WHERE i > 0 AND w <> 0), '{}'),
               sum(w) FILTER (WHERE i = 0))::perceptron.vector
    FROM (SELECT i, sum(x ORDER BY step) AS w
          FROM (SELECT 0::bigint AS step, unnest(0 || indices) i, unnest(bias || weights) x
                UNION ALL
                SELECT m.step, unnest(0 || m.indices), unnest(m.bias_change || m.change)
                FROM perceptron.changes(job, class_index, steps) m) terms
          GROUP BY i) sums);
END $$;


--
-- Name: FUNCTION replay(job bigint, class_index integer, to_step bigint, steps bigint[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.replay(job bigint, class_index integer, to_step bigint, steps bigint[]) IS 'Internal: one class''s weights after a step, rebuilt from the snapshot before it and the class''s steps since.';


--
-- Name: require(boolean, text, text, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.require(holds boolean, setting text, problem text, hint text DEFAULT ''::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF holds THEN
    RETURN;
  ELSIF hint = '' THEN
    RAISE invalid_parameter_value USING MESSAGE = setting || ' ' || problem, COLUMN = setting;
  END IF;
  RAISE invalid_parameter_value USING MESSAGE = setting || ' ' || problem, COLUMN = setting, HINT = hint;
END $$;


--
-- Name: FUNCTION require(holds boolean, setting text, problem text, hint text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.require(holds boolean, setting text, problem text, hint text) IS 'Internal: refuses an argument unless a condition is true.';


--
-- Name: require_choice(text, text, text[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.require_choice(setting text, value text, VARIADIC choices text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF (value = ANY (choices)) IS NOT TRUE THEN
    PERFORM perceptron.require(false, setting,
      format('must be one of %s, not %s', array_to_string(choices, ', '), coalesce(to_json(value), 'null')));
  END IF;
END $$;


--
-- Name: FUNCTION require_choice(setting text, value text, VARIADIC choices text[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.require_choice(setting text, value text, VARIADIC choices text[]) IS 'Internal: refuses a setting that is none of its choices.';


--
-- Name: require_linear(perceptron.jobs, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.require_linear(j perceptron.jobs, instead text) RETURNS void
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  IF j.kernel <> 'linear' THEN
    RAISE feature_not_supported USING
      MESSAGE = format('job %s uses the %s kernel, so it has no weight for each feature', j.id, j.kernel),
      HINT = format('use `%s`', format(instead, j.id));
  END IF;
END $$;


--
-- Name: FUNCTION require_linear(j perceptron.jobs, instead text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.require_linear(j perceptron.jobs, instead text) IS 'Internal: refuses a kernel job, and names the command that serves instead.';


--
-- Name: require_name(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.require_name(name text) RETURNS void
    LANGUAGE sql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
  SELECT perceptron.require(
    length(name) BETWEEN 1 AND 255 AND name !~ '[@\x01-\x1f\x7f]|^[0-9]+$|^\s|\s$', 'name',
    format('%s cannot be used: a name has 1 to 255 characters, is not all digits, holds no @ or control character, '
           'and neither starts nor ends with a space', to_json(name)))
$_$;


--
-- Name: FUNCTION require_name(name text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.require_name(name text) IS 'Internal: the rule for the names of datasets and models.';


--
-- Name: rescue(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.rescue() RETURNS SETOF bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
DECLARE
  task perceptron.tasks;
  -- The caller gives up after 3 seconds, and a look that never ends would free nothing.
  most CONSTANT integer := 500;
BEGIN
  PERFORM FROM perceptron.watch WHERE looked_at NOT BETWEEN now() - interval '0.5 seconds' AND clock_timestamp()
  FOR UPDATE SKIP LOCKED;
  IF NOT FOUND THEN
    RETURN;
  END IF;
  UPDATE perceptron.watch SET looked_at = now(), steady_since = coalesce(perceptron.steady_since(), now());
  PERFORM perceptron.expire(id) FROM perceptron.tasks WHERE finished_at IS NULL AND deadline <= now() LIMIT most;
  IF NOT perceptron.steady() THEN
    RETURN;
  END IF;

  FOR task IN
    SELECT t.* FROM perceptron.tasks t
    JOIN perceptron.attempts a ON a.id = t.attempt_id
    LEFT JOIN perceptron.workers owner ON owner.id = a.worker_id
    WHERE t.finished_at IS NULL AND perceptron.alive(owner) IS NOT TRUE
    LIMIT most FOR NO KEY UPDATE OF t SKIP LOCKED
  LOOP
    PERFORM perceptron.take_over(task);
    RETURN NEXT task.id;
  END LOOP;

  -- River handed these out and nobody claimed them, or it has lost them.
  FOR task IN
    SELECT t.* FROM perceptron.tasks t
    WHERE t.finished_at IS NULL AND t.state = 'queued' AND NOT EXISTS (
      SELECT FROM perceptron_queue.river_job r WHERE r.id = t.river_job_id AND r.finalized_at IS NULL
      AND (r.state <> 'running' OR r.attempted_at BETWEEN now() - perceptron.silence_limit() AND now() + perceptron.silence_limit()))
    LIMIT most FOR NO KEY UPDATE OF t SKIP LOCKED
  LOOP
    PERFORM perceptron.move(task, 'queued', NULL);
    RETURN NEXT task.id;
  END LOOP;

  -- These stand for no task any more, and their worker died before it told River.
  UPDATE perceptron_queue.river_job SET state = 'completed', finalized_at = now() WHERE id = ANY (ARRAY(
    SELECT id FROM perceptron_queue.river_job r WHERE state = 'running' AND attempted_at < now() - perceptron.silence_limit()
    AND NOT EXISTS (SELECT FROM perceptron.tasks t WHERE t.id = (r.args ->> 'job_id')::bigint AND t.river_job_id = r.id)
    LIMIT most FOR UPDATE SKIP LOCKED));
END $$;


--
-- Name: FUNCTION rescue(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.rescue() IS 'Internal: fails overdue tasks, and frees those that a silent worker or River has stranded. Returns the freed ones.';


--
-- Name: retry(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.retry(job bigint) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  task perceptron.tasks;
BEGIN
  PERFORM perceptron.job(job);
  SELECT * INTO task FROM perceptron.tasks WHERE id = job FOR NO KEY UPDATE;
  IF task.state NOT IN ('failed', 'cancelled') THEN
    RAISE object_not_in_prerequisite_state USING
      MESSAGE = format('job %s is in the state %s, and only a failed or cancelled job can be retried', job, task.state);
  END IF;
  PERFORM perceptron.move(task, 'queued', NULL);
  UPDATE perceptron.tasks SET takeovers = 0, stalls = 0, deadline = clock_timestamp() + timeout WHERE id = job;
  RETURN job;
END $$;


--
-- Name: FUNCTION retry(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.retry(job bigint) IS 'Queues a failed or cancelled job again, to go on from its last checkpoint. Returns its id.';


--
-- Name: rollback_model(text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.rollback_model(name text) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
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


--
-- Name: FUNCTION rollback_model(name text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.rollback_model(name text) IS 'Makes a name mean the model that it meant before, passing over deleted ones. A second call goes further back. Returns that job''s id.';


--
-- Name: scaled(double precision[], integer[], integer[], double precision[], double precision[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.scaled(features double precision[], indices integer[], scale_indices integer[], offsets double precision[], scales double precision[]) RETURNS double precision[]
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (scales IS NULL) THEN features WHEN (indices IS NULL) THEN ARRAY(SELECT perceptron.divide((v.x - v.o), v.s) AS divide FROM (SELECT unnest(scaled.features) AS x, unnest(scaled.offsets) AS o, unnest(scaled.scales) AS s) v) ELSE ARRAY(SELECT CASE WHEN ((scaled.scale_indices)[v.place] = v.i) THEN perceptron.divide(v.x, (scaled.scales)[v.place]) ELSE v.x END AS x FROM (SELECT f.x, f.i, width_bucket(f.i, scaled.scale_indices) AS place FROM (SELECT unnest(scaled.features) AS x, unnest(scaled.indices) AS i) f OFFSET 0) v) END;


--
-- Name: FUNCTION scaled(features double precision[], indices integer[], scale_indices integer[], offsets double precision[], scales double precision[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.scaled(features double precision[], indices integer[], scale_indices integer[], offsets double precision[], scales double precision[]) IS 'Internal: a sample''s values under the scaling in a row of setups.';


--
-- Name: score(bigint, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score(model bigint, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.score(perceptron.predictor(model), features, indices) AS score;
END;


--
-- Name: FUNCTION score(model bigint, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score(model bigint, features double precision[], indices integer[]) IS 'The exact score of unscaled features; with more than two classes, the highest.';


--
-- Name: score_named(text, perceptron.predictor, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score_named(model text, planned perceptron.predictor, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN CASE WHEN perceptron.still_means(model, (planned).job_id) THEN perceptron.score(planned, features, indices) WHEN (model IS NOT NULL) THEN perceptron.score(perceptron.predictor(perceptron.model_id(model)), features, indices) ELSE NULL::double precision END;


--
-- Name: FUNCTION score_named(model text, planned perceptron.predictor, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score_named(model text, planned perceptron.predictor, features double precision[], indices integer[]) IS 'Internal: uses the planned model if the name still means it.';


--
-- Name: score(text, double precision[], integer[]); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score(model text, features double precision[], indices integer[] DEFAULT NULL::integer[]) RETURNS double precision
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.score_named(model, perceptron.predictor(perceptron.planned_job(model)), features, indices) AS score_named;
END;


--
-- Name: FUNCTION score(model text, features double precision[], indices integer[]); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score(model text, features double precision[], indices integer[]) IS 'The exact score of unscaled features; with more than two classes, the highest.';


--
-- Name: score_encoded(perceptron.predictor, perceptron.encoded); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score_encoded(model perceptron.predictor, x perceptron.encoded) RETURNS double precision
    LANGUAGE sql STABLE
    RETURN perceptron.score(model, (x).features, (x).indices);


--
-- Name: FUNCTION score_encoded(model perceptron.predictor, x perceptron.encoded); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score_encoded(model perceptron.predictor, x perceptron.encoded) IS 'Internal: lets score_row encode a row once.';


--
-- Name: score_row(bigint, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score_row(model bigint, raw jsonb) RETURNS double precision
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.score_encoded(perceptron.predictor(model), perceptron.encode_with(perceptron.encoder(model), raw)) AS score_encoded;
END;


--
-- Name: FUNCTION score_row(model bigint, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score_row(model bigint, raw jsonb) IS 'score, for a raw row.';


--
-- Name: score_row(text, jsonb); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.score_row(model text, raw jsonb) RETURNS double precision
    LANGUAGE sql STABLE
    BEGIN ATOMIC
 SELECT perceptron.score_encoded(perceptron.predictor(model), perceptron.encode_with(perceptron.encoder(model), raw)) AS score_encoded;
END;


--
-- Name: FUNCTION score_row(model text, raw jsonb); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.score_row(model text, raw jsonb) IS 'score, for a raw row.';


--
-- Name: search(bigint[], text, integer); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.search(jobs bigint[], metric text DEFAULT 'accuracy'::text, folds integer DEFAULT 5) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
#variable_conflict use_variable
DECLARE
  given record;
  search bigint;
  own xid8 := pg_current_xact_id();
BEGIN
  metric := replace(metric, '-', '_');
  -- Only a job that no other transaction can have seen may become a trial. A row that
  -- is visible and not yet committed is this transaction's, or one of its savepoints'.
  SELECT count(*) AS fresh, min(dataset_id) AS dataset_id, count(DISTINCT dataset_id) AS datasets, count(DISTINCT holdout) AS holdouts
  INTO given FROM perceptron.tasks WHERE id = ANY (jobs) AND search_id IS NULL AND CASE WHEN submitted_at >= now() AND started_at IS NULL
    THEN state = 'queued' AND pg_xact_status((own::text::bigint + age(own::xid) - age(xmin))::text::xid8) = 'in progress' END;
  PERFORM perceptron.require_choice('metric', metric, 'accuracy', 'balanced_accuracy', 'precision', 'recall', 'f1');
  PERFORM perceptron.require(folds BETWEEN 2 AND 100, 'folds', format('must be from 2 to 100, not %s', folds));
  PERFORM perceptron.require(given.fresh = cardinality(jobs) AND given.datasets = 1, 'jobs', 'must be submitted in this transaction, on one dataset');
  PERFORM perceptron.require(given.holdouts = 1, 'holdout', 'must be the same in every trial');
  INSERT INTO perceptron.searches (dataset_id, metric, folds) VALUES (given.dataset_id, metric, folds) RETURNING id INTO search;
  UPDATE perceptron.tasks SET search_id = search WHERE id = ANY (jobs);
  RETURN search;
END $$;


--
-- Name: FUNCTION search(jobs bigint[], metric text, folds integer); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.search(jobs bigint[], metric text, folds integer) IS 'Turns jobs that this transaction has just submitted into the trials of a search, and returns its id.';


--
-- Name: searches; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.searches (
    id bigint NOT NULL,
    dataset_id bigint NOT NULL,
    state text DEFAULT 'running'::text NOT NULL,
    error text,
    metric text NOT NULL,
    folds integer NOT NULL,
    best_trial bigint,
    job_id bigint,
    submitted_by text DEFAULT SESSION_USER NOT NULL,
    submitted_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text, 'cancelled'::text])))
);


--
-- Name: TABLE searches; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.searches IS 'Each sweep or tuning: a set of trials, whose best settings become an ordinary job.';


--
-- Name: COLUMN searches.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.id IS 'The search''s number.';


--
-- Name: COLUMN searches.dataset_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.dataset_id IS 'The dataset.';


--
-- Name: COLUMN searches.state; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.state IS 'running; succeeded, once the winner is queued; failed; or cancelled.';


--
-- Name: COLUMN searches.error; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.error IS 'Why it can have no winner: a trial failed for a reason other than overflow, or every trial overflowed.';


--
-- Name: COLUMN searches.metric; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.metric IS 'The column of trials that picks the winner.';


--
-- Name: COLUMN searches.folds; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.folds IS 'How many folds each trial is cross-validated on.';


--
-- Name: COLUMN searches.best_trial; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.best_trial IS 'The trial with the highest score; the first on a tie.';


--
-- Name: COLUMN searches.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.job_id IS 'The job that trains with its settings.';


--
-- Name: COLUMN searches.submitted_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.submitted_by IS 'The role that submitted it.';


--
-- Name: COLUMN searches.submitted_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.searches.submitted_at IS 'When it was submitted.';


--
-- Name: search_row(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.search_row(search bigint) RETURNS perceptron.searches
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  s perceptron.searches;
BEGIN
  SELECT * INTO s FROM perceptron.searches WHERE id = search;
  IF NOT FOUND THEN
    RAISE no_data_found USING MESSAGE = format('there is no search %s', search), HINT = '`ctl search list` shows what there is';
  END IF;
  RETURN s;
END $$;


--
-- Name: FUNCTION search_row(search bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.search_row(search bigint) IS 'A search''s row, or an error if there is no such search.';


--
-- Name: settle_search(bigint, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.settle_search(search bigint, fault text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
  best bigint;
  job perceptron.tasks;
BEGIN
  -- Of two last trials that finish at once, the second to get here sees both. A mere
  -- lock would not do: above read committed, only a write makes the second start again.
  UPDATE perceptron.searches SET error = coalesce(error, fault) WHERE id = search AND state = 'running' RETURNING error INTO fault;
  IF NOT FOUND OR EXISTS (SELECT FROM perceptron.tasks WHERE search_id = search AND finished_at IS NULL) THEN
    RETURN;
  END IF;
  SELECT id INTO best FROM perceptron.trials WHERE search_id = search AND score IS NOT NULL ORDER BY score DESC, id LIMIT 1;
  IF NOT FOUND OR fault IS NOT NULL THEN
    UPDATE perceptron.searches SET state = 'failed', error = coalesce(fault,
      'every trial failed; the first: ' || (SELECT t.error FROM perceptron.tasks t WHERE search_id = search ORDER BY t.id LIMIT 1))
    WHERE id = search;
    RETURN;
  END IF;
  SELECT * INTO job FROM perceptron.tasks WHERE id = best;
  job := jsonb_populate_record(job, '{"state": "queued", "search_id": null, "started_at": null, "finished_at": null,
                                      "checkpoints": 0, "takeovers": 0, "stalls": 0}');
  job.id := nextval('perceptron.tasks_id_seq');
  job.river_job_id := perceptron.enqueue(job.id, job.queue, job.priority, job.submitted_at);
  INSERT INTO perceptron.tasks SELECT job.*;
  INSERT INTO perceptron.starts SELECT job.id, class, indices, weights, bias FROM perceptron.starts WHERE job_id = best;
  INSERT INTO perceptron.start_scalings SELECT job.id, indices, offsets, scales FROM perceptron.start_scalings WHERE job_id = best;
  UPDATE perceptron.searches SET state = 'succeeded', best_trial = best, job_id = job.id WHERE id = search;
END $$;


--
-- Name: FUNCTION settle_search(search bigint, fault text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.settle_search(search bigint, fault text) IS 'Internal: notes the fault that ended a trial, if any. After the last trial it queues the winner as a job, or fails the search.';


--
-- Name: shares(bigint, text); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.shares(job bigint, kept text) RETURNS TABLE(class integer, sample integer, updates bigint, share double precision, indices integer[], features double precision[])
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
DECLARE
  j record;
BEGIN
  SELECT t.dataset_id, d.classes[:], p.class_rates[:], p.indices[:], p.offsets[:], p.scales[:],
    CASE shares.kept WHEN 'best' THEN r.kept_epoch ELSE t.epochs END AS last_epoch, n.trained,
    CASE WHEN t.sample_order IN ('restart', 'random') THEN t.updates ELSE t.epochs * n.trained END AS visits
  INTO j
  FROM perceptron.tasks t JOIN perceptron.datasets d ON d.id = t.dataset_id
  JOIN perceptron.setups p ON p.job_id = t.id JOIN perceptron.results r ON r.job_id = t.id,
  LATERAL (SELECT (d.samples - cardinality(p.held_out))::bigint AS trained) n
  WHERE t.id = job;
  -- In the average, an update counts for the share of visits from its own onwards.
  RETURN QUERY
  SELECT u.class::integer, u.sample, u.updates,
    perceptron.times(j.class_rates[array_position(j.classes, s.label)], u.counted) * CASE s.label WHEN j.classes[u.class] THEN 1 ELSE -1 END,
    s.indices, CASE WHEN j.scales IS NULL THEN s.features ELSE perceptron.scaled(s.features, s.indices, j.indices, j.offsets, j.scales) END
  FROM (SELECT l.class, l.sample, count(*) AS updates,
          count(*) - CASE shares.kept WHEN 'average' THEN sum(((l.epoch - 1) * j.trained + l.visit - 1)::float8) / j.visits ELSE 0 END AS counted
        FROM perceptron.updates l WHERE l.job_id = job AND l.epoch <= j.last_epoch GROUP BY 1, 2) u,
  LATERAL (SELECT * FROM perceptron.samples x WHERE x.dataset_id = j.dataset_id AND x.sample = u.sample OFFSET 0) s;
END $$;


--
-- Name: FUNCTION shares(job bigint, kept text); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.shares(job bigint, kept text) IS 'Internal: the last, average or best weights as the start plus Σ share × scaled sample.';


--
-- Name: shortest(double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.shortest(x double precision) RETURNS numeric
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET extra_float_digits TO '3'
    AS $$
DECLARE
  printed numeric := x::text;
  place integer := length(printed::text) - length(rtrim(printed::text, '0')) + 1;
BEGIN
  IF abs(x) BETWEEN 2 ^ 53 AND 1e40 THEN
    RETURN coalesce((SELECT shorter FROM unnest(ARRAY[0, sign(printed)]) step, LATERAL (
      SELECT trunc(printed, -place) + step * ('1e' || place)::numeric AS shorter) s WHERE shorter::float8 = x), printed);
  END IF;
  RETURN printed;
END $$;


--
-- Name: FUNCTION shortest(x double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.shortest(x double precision) IS 'Internal: the shortest decimal that reads back as x.';


--
-- Name: watch; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.watch (
    only_row boolean DEFAULT true NOT NULL,
    looked_at timestamp with time zone NOT NULL,
    steady_since timestamp with time zone NOT NULL,
    CONSTRAINT watch_only_row_check CHECK (only_row)
);


--
-- Name: TABLE watch; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.watch IS 'Internal: one row, by which workers take turns at looking for stranded tasks.';


--
-- Name: COLUMN watch.only_row; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.watch.only_row IS 'Always true.';


--
-- Name: COLUMN watch.looked_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.watch.looked_at IS 'When a worker last looked.';


--
-- Name: COLUMN watch.steady_since; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.watch.steady_since IS 'Since when workers have looked without a gap.';


--
-- Name: steady_since(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.steady_since() RETURNS timestamp with time zone
    LANGUAGE sql
    RETURN (SELECT watch.steady_since FROM perceptron.watch WHERE ((watch.steady_since >= pg_postmaster_start_time()) AND ((watch.looked_at >= (now() - (perceptron.silence_limit() / (2)::double precision))) AND (watch.looked_at <= clock_timestamp()))));


--
-- Name: FUNCTION steady_since(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.steady_since() IS 'Internal: since when workers have kept watch, or null if there is a gap up to now.';


--
-- Name: steady(); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.steady() RETURNS boolean
    LANGUAGE sql
    RETURN ((perceptron.steady_since() <= (now() - perceptron.silence_limit())) IS TRUE);


--
-- Name: FUNCTION steady(); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.steady() IS 'Internal: whether silence means anything. After a gap the database may have been away, and every worker gets time to report again.';


--
-- Name: steps_by_class(bigint, bigint, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.steps_by_class(job bigint, after_step bigint, to_step bigint) RETURNS TABLE(class integer, steps bigint[])
    LANGUAGE plpgsql STABLE ROWS 2
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
DECLARE
  -- Every job has a class 2, and all classes have their snapshots at the same steps.
  since bigint := (SELECT max(s.step) FROM perceptron.snapshots s WHERE s.job_id = job AND s.class = 2 AND s.step <= after_step);
BEGIN
  RETURN QUERY
  SELECT u.class::integer, array_agg(u.step ORDER BY u.step) FROM perceptron.updates u
  WHERE u.job_id = job AND u.step > since AND u.step <= to_step GROUP BY u.class;
END $$;


--
-- Name: FUNCTION steps_by_class(job bigint, after_step bigint, to_step bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.steps_by_class(job bigint, after_step bigint, to_step bigint) IS 'Internal: each class''s steps, from the last snapshot as of after_step up to to_step.';


--
-- Name: submit(text, double precision, integer, bigint, text, bigint, text, double precision, boolean, text, double precision[], double precision, text, text, text, integer, double precision, text, text, text, double precision, text, integer, text, interval); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.submit(dataset text, learning_rate double precision DEFAULT 1, max_epochs integer DEFAULT 1000, max_updates bigint DEFAULT 1000000, sample_order text DEFAULT 'auto'::text, seed bigint DEFAULT 0, mistake text DEFAULT 'margin'::text, margin double precision DEFAULT 0, no_bias boolean DEFAULT false, init text DEFAULT NULL::text, init_weights double precision[] DEFAULT NULL::double precision[], init_bias double precision DEFAULT 0, from_model text DEFAULT NULL::text, form text DEFAULT NULL::text, kernel text DEFAULT 'linear'::text, degree integer DEFAULT NULL::integer, gamma double precision DEFAULT NULL::double precision, keep text DEFAULT 'auto'::text, scale text DEFAULT NULL::text, class_weight text DEFAULT 'none'::text, holdout double precision DEFAULT 0, name text DEFAULT NULL::text, priority integer DEFAULT 2, queue text DEFAULT 'default'::text, timeout interval DEFAULT NULL::interval) RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $_$
#variable_conflict use_variable
DECLARE
  d record;
  source perceptron.jobs;
  job bigint;
BEGIN
  SELECT id, samples, features, classes, class_counts, sparse, label_runs INTO d
  FROM perceptron.datasets WHERE id = (SELECT perceptron.dataset_id(dataset));
  IF cardinality(d.classes) < 2 THEN
    RAISE data_exception USING MESSAGE = format('the dataset has one class, %s, and training needs two or more', to_json(d.classes[1])),
      HINT = 'check which column is the label';
  END IF;

  -- Resolve. Adding 0 turns −0 into 0.
  IF from_model IS NOT NULL THEN
    source := perceptron.job(perceptron.model_id(from_model));
  END IF;
  PERFORM perceptron.require_choice('sample_order', sample_order, 'auto', 'cyclic', 'shuffle', 'restart', 'random');
  IF sample_order = 'auto' THEN
    sample_order := CASE WHEN d.samples >= 10 * d.label_runs::bigint THEN 'shuffle' ELSE 'cyclic' END;
  END IF;
  init := coalesce(init, CASE WHEN from_model IS NOT NULL THEN 'model' WHEN init_weights IS NOT NULL THEN 'given' ELSE 'zero' END);
  form := coalesce(form, CASE kernel WHEN 'linear' THEN 'primal' ELSE 'dual' END);
  degree := coalesce(degree, CASE kernel WHEN 'poly' THEN 2 END);
  gamma := coalesce(gamma, CASE WHEN kernel <> 'linear' THEN 1 / d.features::float8 END);
  scale := coalesce(scale, source.scale, 'none');
  margin := margin + 0;
  holdout := holdout + 0;
  init_bias := init_bias + 0;
  init_weights := CASE WHEN init_weights IS NOT NULL THEN ARRAY(SELECT unnest(init_weights) + 0) END;

  -- Check. NaN sorts above infinity, so "< infinity" refuses both.
  PERFORM perceptron.require(learning_rate > 0 AND learning_rate <= 1, 'learning_rate', format('must be above 0 and at most 1, not %s', learning_rate));
  PERFORM perceptron.require(max_epochs >= 1, 'max_epochs', format('must be 1 or more, not %s', max_epochs));
  PERFORM perceptron.require(max_updates >= 0, 'max_updates', format('must be 0 (no limit) or more, not %s', max_updates));
  PERFORM perceptron.require(sample_order IN ('cyclic', 'shuffle') OR cardinality(d.classes) = 2, 'sample_order',
    format('%s takes two classes, and the dataset has %s', sample_order, cardinality(d.classes)), 'use cyclic or shuffle');
  PERFORM perceptron.require_choice('mistake', mistake, 'margin', 'sign', 'rival');
  PERFORM perceptron.require(mistake <> 'rival' OR cardinality(d.classes) > 2, 'mistake', 'rival takes three or more classes, and the dataset has 2',
    'with two classes, margin is the same rule');
  PERFORM perceptron.require(margin >= 0 AND margin < 'infinity', 'margin', format('must be a finite number, 0 or more, not %s', margin));
  PERFORM perceptron.require(margin = 0 OR mistake <> 'sign', 'margin', 'has no meaning under the sign rule');
  PERFORM perceptron.require_choice('kernel', kernel, 'linear', 'poly', 'rbf');
  PERFORM perceptron.require_choice('form', form, 'primal', 'dual');
  PERFORM perceptron.require(form = 'dual' OR kernel = 'linear', 'form', format('must be dual with the %s kernel', kernel));
  PERFORM perceptron.require(degree IS NULL OR kernel = 'poly', 'degree', 'applies only to the poly kernel');
  PERFORM perceptron.require(degree IS NULL OR degree BETWEEN 1 AND 100, 'degree', format('must be from 1 to 100, not %s', degree));
  PERFORM perceptron.require(gamma IS NULL OR kernel <> 'linear', 'gamma', 'applies only to the poly and rbf kernels');
  PERFORM perceptron.require(gamma IS NULL OR gamma > 0 AND gamma < 'infinity', 'gamma', format('must be a finite number above 0, not %s', gamma));
  PERFORM perceptron.require(from_model IS NULL OR init = 'model' AND init_weights IS NULL AND init_bias = 0, 'from_model', 'cannot go with other start weights');
  PERFORM perceptron.require(from_model IS NULL OR form = 'primal', 'from_model', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require(from_model IS NULL OR source.form = 'primal', 'from_model', 'must be a model trained in the primal form');
  PERFORM perceptron.require(from_model IS NULL OR scale = source.scale, 'scale', format('must stay %s, as in the model that the job starts from', source.scale));
  PERFORM perceptron.require(from_model IS NULL OR NOT no_bias OR source.no_bias, 'no_bias', 'cannot go with a start model that has a bias');
  PERFORM perceptron.require(CASE init WHEN 'model' THEN from_model IS NOT NULL WHEN 'given' THEN init_weights IS NOT NULL
                     ELSE init IN ('zero', 'random') AND init_weights IS NULL END,
    'init', format('must be zero, random or a list of weights, not %s', to_json(init)));
  PERFORM perceptron.require(init = 'zero' OR form = 'primal', 'init', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require(init_weights IS NULL OR cardinality(d.classes) = 2, 'init_weights',
    format('takes two classes, and the dataset has %s', cardinality(d.classes)));
  PERFORM perceptron.require(init_weights IS NULL OR cardinality(init_weights) = d.features, 'init_weights',
    format('has %s weights, and the dataset has %s features', cardinality(init_weights), d.features));
  PERFORM perceptron.require(NOT EXISTS (SELECT FROM unnest(init_weights) w WHERE (abs(w) < 'infinity') IS NOT TRUE), 'init_weights', 'must be finite numbers');
  PERFORM perceptron.require(abs(init_bias) < 'infinity', 'init_bias', format('must be a finite number, not %s', init_bias));
  PERFORM perceptron.require(init_bias = 0 OR NOT no_bias, 'init_bias', 'cannot go with no bias');
  PERFORM perceptron.require(init_bias = 0 OR form = 'primal', 'init_bias', 'cannot go with the dual form, which starts from zero');
  PERFORM perceptron.require_choice('keep', keep, 'auto', 'last', 'average', 'best');
  PERFORM perceptron.require_choice('scale', scale, 'none', 'standard', 'maxabs');
  PERFORM perceptron.require(scale <> 'standard' OR NOT d.sparse, 'scale', 'standard would fill a sparse dataset with values', 'use maxabs');
  PERFORM perceptron.require_choice('class_weight', class_weight, 'none', 'balanced');
  PERFORM perceptron.require(holdout >= 0 AND holdout < 1, 'holdout', format('must be a share from 0 to below 1, such as 0.2, not %s', holdout));
  PERFORM perceptron.require(holdout = 0 OR EXISTS (SELECT FROM unnest(d.class_counts) n WHERE n > 1 AND floor(holdout * n + 0.5::float8) > 0),
    'holdout', format('%s holds out no sample of this small dataset', holdout));
  PERFORM perceptron.require(priority BETWEEN 1 AND 4, 'priority', format('must be from 1 (first) to 4 (last), not %s', priority));
  PERFORM perceptron.require(queue ~ '^[a-z0-9]+([_-][a-z0-9]+)*$' AND length(queue) <= 64, 'queue',
    format('must be up to 64 lower-case letters and digits, with single - or _ between them, not %s', to_json(queue)));
  PERFORM perceptron.require(timeout IS NULL OR timeout > '0', 'timeout', format('must be above 0, not %s', timeout));
  IF name IS NOT NULL THEN
    PERFORM perceptron.require_name(name);
  END IF;

  job := nextval('perceptron.tasks_id_seq');
  INSERT INTO perceptron.tasks (id, dataset_id, learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin,
    no_bias, init, init_weights, init_bias, from_job, form, kernel, degree, gamma, keep, scale, class_weight, holdout,
    name, priority, queue, timeout, deadline, river_job_id)
  VALUES (job, d.id, learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin,
    no_bias, init, init_weights, init_bias, source.id, form, kernel, degree, gamma, keep, scale, class_weight, holdout,
    name, priority, queue, timeout, clock_timestamp() + timeout, perceptron.enqueue(job, queue, priority, now()));
  IF from_model IS NOT NULL THEN
    PERFORM perceptron.inherit(job, d.id, source.id);
  END IF;
  RETURN job;
END $_$;


--
-- Name: FUNCTION submit(dataset text, learning_rate double precision, max_epochs integer, max_updates bigint, sample_order text, seed bigint, mistake text, margin double precision, no_bias boolean, init text, init_weights double precision[], init_bias double precision, from_model text, form text, kernel text, degree integer, gamma double precision, keep text, scale text, class_weight text, holdout double precision, name text, priority integer, queue text, timeout interval); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.submit(dataset text, learning_rate double precision, max_epochs integer, max_updates bigint, sample_order text, seed bigint, mistake text, margin double precision, no_bias boolean, init text, init_weights double precision[], init_bias double precision, from_model text, form text, kernel text, degree integer, gamma double precision, keep text, scale text, class_weight text, holdout double precision, name text, priority integer, queue text, timeout interval) IS 'Queues a training job and returns its id. Pass settings by name; the columns of jobs describe them.';


--
-- Name: suspects(bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.suspects(job bigint) RETURNS TABLE(sample integer, key text, line bigint, label text, prediction text, margin double precision, updates bigint)
    LANGUAGE plpgsql STABLE STRICT
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
DECLARE
  j perceptron.jobs := perceptron.job(perceptron.model_id(job::text));
  d record;
  planes perceptron.vector[];
  first integer;
BEGIN
  SELECT t.features, t.classes[:], p.indices[:], p.offsets[:], p.scales[:] INTO d
  FROM perceptron.datasets t, perceptron.setups p WHERE t.id = j.dataset_id AND p.job_id = job;
  first := 1 + (cardinality(d.classes) = 2)::integer;
  IF j.kernel = 'linear' THEN
    planes := ARRAY(SELECT (a.indices, a.weights, a.bias)::perceptron.vector FROM perceptron.averaged(job) a ORDER BY a.class);
  END IF;
  RETURN QUERY
  SELECT t.sample, t.key, t.line, t.label, v.prediction, v.margin, coalesce(u.updates, 0)
  FROM (SELECT t.*, CASE WHEN d.scales IS NULL THEN t.features ELSE perceptron.scaled(t.features, t.indices, d.indices, d.offsets, d.scales) END AS x
        FROM perceptron.samples t WHERE t.dataset_id = j.dataset_id OFFSET 0) t
  LEFT JOIN (SELECT l.sample, count(*) AS updates FROM perceptron.updates l WHERE l.job_id = job GROUP BY 1) u USING (sample)
  CROSS JOIN LATERAL (
    -- Of two classes, the negative one scores 0, and loses a tie.
    SELECT (array_agg(name ORDER BY score DESC, CASE cardinality(d.classes) WHEN 2 THEN -class ELSE class END))[1] AS prediction,
      max(score) FILTER (WHERE name = t.label) - max(score) FILTER (WHERE name <> t.label) AS margin
    -- A subscript copies nothing, where a row for each class would be read again for each sample.
    FROM (SELECT k + first - 1 AS class, d.classes[k + first - 1] AS name,
            perceptron.plane_score((planes[k]).weights, (planes[k]).indices, (planes[k]).bias, d.features, t.x, t.indices) AS score
          FROM (SELECT generate_series(1, cardinality(planes)) k) places
          UNION ALL SELECT 1, d.classes[1], 0 WHERE cardinality(planes) = 1 OFFSET 0) by_class) v
  ORDER BY v.margin, u.updates DESC NULLS LAST, t.sample;
END $$;


--
-- Name: FUNCTION suspects(job bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.suspects(job bigint) IS 'Every sample, the likeliest wrong label first. margin is how far the averaged weights score its label above the best other class, but for rounding. A kernel model has no margin, and ranks by updates.';


--
-- Name: take_over(perceptron.tasks); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.take_over(task perceptron.tasks) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
BEGIN
  UPDATE perceptron.tasks SET takeovers = takeovers + 1, stalls = stalls + 1 WHERE id = task.id;
  IF task.stalls + 1 >= 5 OR task.takeovers + 1 >= 20 THEN
    PERFORM perceptron.move(task, 'failed', 'taken_over',
      format('given up: %s workers died or went silent while running it', task.takeovers + 1));
  ELSIF task.stalls = 0 THEN
    PERFORM perceptron.move(task, 'queued', 'taken_over');
  ELSE
    -- Tasks that lost a worker together would start together again, and be given up
    -- with the one that kills it. Up to 10, 20 and then 40 seconds part them.
    PERFORM perceptron.move(task, 'queued', 'taken_over',
      format('a pause to end, after losing %s workers in a row', task.stalls + 1), random() * 2 ^ task.stalls * interval '5 seconds');
  END IF;
END $$;


--
-- Name: FUNCTION take_over(task perceptron.tasks); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.take_over(task perceptron.tasks) IS 'Internal: queues a silent worker''s task again, or gives it up at the 5th takeover without a checkpoint or the 20th in all.';


--
-- Name: times(double precision, double precision); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.times(a double precision, b double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (((abs(b) > (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) AND (abs(a) > (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision)) OR (b = (0)::double precision) OR (a = (0)::double precision)) THEN (a * b) ELSE perceptron.rounded(a, '*'::text, b) END;


--
-- Name: FUNCTION times(a double precision, b double precision); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.times(a double precision, b double precision) IS 'Internal: a × b as IEEE 754 has it: 0, and no error, on underflow.';


--
-- Name: trajectory(bigint, bigint, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.trajectory(job bigint, from_step bigint DEFAULT NULL::bigint, to_step bigint DEFAULT NULL::bigint) RETURNS TABLE(step bigint, epoch integer, sample integer, label text, class text, score double precision, weights double precision[], bias double precision, indices integer[])
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
DECLARE
  j perceptron.jobs := perceptron.job(job);
  after_step bigint := greatest(from_step, 1) - 1;
BEGIN
  RETURN QUERY
  SELECT t.step, t.epoch, t.sample, t.label, c.label, t.score, t.weights, t.bias, t.indices
  FROM unnest((SELECT classes FROM perceptron.datasets WHERE id = j.dataset_id)) WITH ORDINALITY c(label, class)
  JOIN perceptron.steps_by_class(job, after_step, least(to_step, j.updates)) s ON s.class = c.class
  CROSS JOIN perceptron.class_trajectory(job, s.class, after_step, s.steps) t
  ORDER BY t.step;
END $$;


--
-- Name: FUNCTION trajectory(job bigint, from_step bigint, to_step bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.trajectory(job bigint, from_step bigint, to_step bigint) IS 'A row for each update from from_step to to_step, with the exact weights after it. With a kernel the weights are null.';


--
-- Name: weights_at(bigint, bigint); Type: FUNCTION; Schema: perceptron; Owner: -
--

CREATE FUNCTION perceptron.weights_at(job bigint, step bigint) RETURNS TABLE(class text, weights double precision[], bias double precision, indices integer[])
    LANGUAGE plpgsql STABLE STRICT ROWS 1
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET jit TO 'off'
    AS $$
DECLARE
  j perceptron.jobs := perceptron.job(job);
BEGIN
  PERFORM perceptron.require_linear(j, 'ctl job updates %s');
  PERFORM perceptron.require(step BETWEEN 0 AND j.updates, 'step',
    format('%s is not stored: job %s has steps 0 to %s', step, job, j.updates));
  RETURN QUERY
  SELECT c.label, r.weights, r.bias, r.indices
  FROM unnest((SELECT classes FROM perceptron.datasets WHERE id = j.dataset_id)) WITH ORDINALITY c(label, class)
  LEFT JOIN perceptron.steps_by_class(job, step, step) s ON s.class = c.class
  CROSS JOIN perceptron.replay(job, c.class::integer, step, s.steps) r
  WHERE r.bias IS NOT NULL
  ORDER BY c.class;
END $$;


--
-- Name: FUNCTION weights_at(job bigint, step bigint); Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON FUNCTION perceptron.weights_at(job bigint, step bigint) IS 'The exact weights after a step, one row for each weight vector. Step 0 is the start.';


--
-- Name: river_job_state_in_bitmask(bit, perceptron_queue.river_job_state); Type: FUNCTION; Schema: perceptron_queue; Owner: -
--

CREATE FUNCTION perceptron_queue.river_job_state_in_bitmask(bitmask bit, state perceptron_queue.river_job_state) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE state
        WHEN 'available' THEN get_bit(bitmask, 7)
        WHEN 'cancelled' THEN get_bit(bitmask, 6)
        WHEN 'completed' THEN get_bit(bitmask, 5)
        WHEN 'discarded' THEN get_bit(bitmask, 4)
        WHEN 'pending'   THEN get_bit(bitmask, 3)
        WHEN 'retryable' THEN get_bit(bitmask, 2)
        WHEN 'running'   THEN get_bit(bitmask, 1)
        WHEN 'scheduled' THEN get_bit(bitmask, 0)
        ELSE 0
    END = 1;
$$;


--
-- Name: samples; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.samples (
    dataset_id bigint DEFAULT perceptron.importing() NOT NULL,
    line bigint NOT NULL,
    sample integer NOT NULL,
    label text NOT NULL,
    key text,
    features double precision[] NOT NULL,
    indices integer[]
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY perceptron.samples ALTER COLUMN features SET STORAGE EXTERNAL;
ALTER TABLE ONLY perceptron.samples ALTER COLUMN indices SET STORAGE EXTERNAL;


--
-- Name: TABLE samples; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.samples IS 'Every sample of every dataset, encoded but not scaled.';


--
-- Name: COLUMN samples.dataset_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.dataset_id IS 'The dataset.';


--
-- Name: COLUMN samples.line; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.line IS 'Its line or row in the source.';


--
-- Name: COLUMN samples.sample; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.sample IS 'Its number, from 1, in file order.';


--
-- Name: COLUMN samples.label; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.label IS 'Its class.';


--
-- Name: COLUMN samples.key; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.key IS 'The value of the key column, if there is one. It is never trained on.';


--
-- Name: COLUMN samples.features; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.features IS 'Its values: all of them, or the non-zero ones if the dataset is sparse.';


--
-- Name: COLUMN samples.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.samples.indices IS 'The feature numbers of those values, from 1. Null if the dataset is dense.';


--
-- Name: setups; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.setups (
    job_id bigint NOT NULL,
    class_rates double precision[] NOT NULL,
    indices integer[],
    offsets double precision[],
    scales double precision[],
    held_out integer[] NOT NULL
);


--
-- Name: TABLE setups; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.setups IS 'What a job derived from its settings and its data before its first step.';


--
-- Name: COLUMN setups.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.setups.job_id IS 'The job.';


--
-- Name: COLUMN setups.class_rates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.setups.class_rates IS 'For each class, η times the class weight.';


--
-- Name: COLUMN setups.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.setups.indices IS 'The features that offsets and scales describe; the rest are not scaled. Null if they describe all.';


--
-- Name: COLUMN setups.offsets; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.setups.offsets IS 'The job sees (x − offset) / scale. Null without scaling.';


--
-- Name: COLUMN setups.scales; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.setups.scales IS 'See offsets.';


--
-- Name: COLUMN setups.held_out; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.setups.held_out IS 'The samples kept out of training, ascending.';


--
-- Name: updates; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.updates (
    job_id bigint NOT NULL,
    step bigint NOT NULL,
    score double precision NOT NULL,
    epoch integer NOT NULL,
    visit integer NOT NULL,
    sample integer NOT NULL,
    class smallint NOT NULL
);


--
-- Name: TABLE updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.updates IS 'Every update of every job. The view steps adds the label and the weights.';


--
-- Name: COLUMN updates.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.job_id IS 'The job.';


--
-- Name: COLUMN updates.step; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.step IS 'The update''s number, from 1.';


--
-- Name: COLUMN updates.score; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.score IS 'The sample''s score before the update.';


--
-- Name: COLUMN updates.epoch; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.epoch IS 'The epoch, from 1.';


--
-- Name: COLUMN updates.visit; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.visit IS 'The visit''s place in the epoch, from 1.';


--
-- Name: COLUMN updates.sample; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.sample IS 'The sample that was a mistake.';


--
-- Name: COLUMN updates.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.updates.class IS 'Whose weights changed: datasets.classes[class]. Always 2 if there are two classes.';


--
-- Name: alphas; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.alphas AS
 SELECT p.job_id,
    a.class,
    a.sample,
    a.updates,
    a.alpha
   FROM (((perceptron.setups p
     JOIN perceptron.jobs j ON ((j.id = p.job_id)))
     JOIN perceptron.datasets d ON ((d.id = j.dataset_id)))
     CROSS JOIN LATERAL ( SELECT d.classes[c.class] AS class,
            s.sample,
            COALESCE(u.updates, (0)::bigint) AS updates,
            (p.class_rates[array_position(d.classes, s.label)] * (COALESCE(u.updates, (0)::bigint))::double precision) AS alpha
           FROM ((perceptron.samples s
             CROSS JOIN generate_series(
                CASE cardinality(d.classes)
                    WHEN 2 THEN 2
                    ELSE 1
                END, cardinality(d.classes)) c(class))
             LEFT JOIN ( SELECT updates.sample,
                    (updates.class)::integer AS class,
                    count(*) AS updates
                   FROM perceptron.updates
                  WHERE (updates.job_id = j.id)
                  GROUP BY updates.sample, ((updates.class)::integer)) u USING (sample, class))
          WHERE (s.dataset_id = d.id)
         OFFSET 0) a);


--
-- Name: VIEW alphas; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.alphas IS 'The dual form''s α for every sample and class, of a job in either form.';


--
-- Name: COLUMN alphas.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.alphas.job_id IS 'The job.';


--
-- Name: COLUMN alphas.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.alphas.class IS 'The class whose weights the sample changed.';


--
-- Name: COLUMN alphas.sample; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.alphas.sample IS 'The sample.';


--
-- Name: COLUMN alphas.updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.alphas.updates IS 'How many updates it caused.';


--
-- Name: COLUMN alphas.alpha; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.alphas.alpha IS 'That count times η, and times the sample''s class weight.';


--
-- Name: attempts; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.attempts (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    worker_id bigint NOT NULL,
    build text NOT NULL,
    first_step bigint,
    last_step bigint,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    ended_at timestamp with time zone,
    outcome text,
    error text,
    CONSTRAINT known_outcome CHECK ((outcome = ANY (ARRAY['succeeded'::text, 'failed'::text, 'cancelled'::text, 'handed_back'::text, 'taken_over'::text]))),
    CONSTRAINT outcome_when_ended CHECK (((outcome IS NULL) = (ended_at IS NULL)))
);


--
-- Name: TABLE attempts; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.attempts IS 'Each time that a worker held a job or a trial, and which steps it wrote.';


--
-- Name: COLUMN attempts.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.id IS 'The attempt''s number.';


--
-- Name: COLUMN attempts.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.job_id IS 'The job or trial.';


--
-- Name: COLUMN attempts.worker_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.worker_id IS 'The worker.';


--
-- Name: COLUMN attempts.build; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.build IS 'The worker''s version, commit and platform.';


--
-- Name: COLUMN attempts.first_step; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.first_step IS 'The first step that it stored. Null if it stored none.';


--
-- Name: COLUMN attempts.last_step; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.last_step IS 'The last step that it stored.';


--
-- Name: COLUMN attempts.started_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.started_at IS 'When it claimed the job.';


--
-- Name: COLUMN attempts.ended_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.ended_at IS 'When it stopped owning the job.';


--
-- Name: COLUMN attempts.outcome; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.outcome IS 'succeeded, failed, cancelled, handed_back or taken_over. Null while it runs.';


--
-- Name: COLUMN attempts.error; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.attempts.error IS 'The last fault that it met, even if it recovered.';


--
-- Name: attempts_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.attempts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME perceptron.attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: checkpoints; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.checkpoints (
    job_id bigint NOT NULL,
    state bytea NOT NULL
);
ALTER TABLE ONLY perceptron.checkpoints ALTER COLUMN state SET STORAGE EXTERNAL;


--
-- Name: TABLE checkpoints; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.checkpoints IS 'Internal: where an unfinished job goes on from.';


--
-- Name: COLUMN checkpoints.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.checkpoints.job_id IS 'The job.';


--
-- Name: COLUMN checkpoints.state; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.checkpoints.state IS 'The trainer''s state after the last stored update.';


--
-- Name: weights; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.weights (
    job_id bigint NOT NULL,
    class text NOT NULL,
    weights double precision[],
    bias double precision NOT NULL,
    final_weights double precision[],
    final_bias double precision NOT NULL,
    indices integer[],
    support integer[],
    support_weights double precision[]
);
ALTER TABLE ONLY perceptron.weights ALTER COLUMN weights SET STORAGE EXTERNAL;
ALTER TABLE ONLY perceptron.weights ALTER COLUMN final_weights SET STORAGE EXTERNAL;
ALTER TABLE ONLY perceptron.weights ALTER COLUMN indices SET STORAGE EXTERNAL;


--
-- Name: TABLE weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.weights IS 'A model''s weights: one row if there are two classes, else one for each class. They apply to scaled features.';


--
-- Name: COLUMN weights.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.job_id IS 'The job that made the model.';


--
-- Name: COLUMN weights.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.class IS 'The class that a high score stands for.';


--
-- Name: COLUMN weights.weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.weights IS 'The kept weights, which predict. Null with a kernel.';


--
-- Name: COLUMN weights.bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.bias IS 'The kept bias.';


--
-- Name: COLUMN weights.final_weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.final_weights IS 'The weights after the last update. Null with a kernel.';


--
-- Name: COLUMN weights.final_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.final_bias IS 'The bias after the last update.';


--
-- Name: COLUMN weights.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.indices IS 'For a sparse dataset, the features listed in weights and final_weights; both are 0 for the rest.';


--
-- Name: COLUMN weights.support; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.support IS 'With a kernel, the samples that take part in a score.';


--
-- Name: COLUMN weights.support_weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.weights.support_weights IS 'The kept α·y of those samples.';


--
-- Name: coefficients; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.coefficients AS
 SELECT w.job_id,
    w.class,
    c.feature,
    c.weight,
    (COALESCE((c.number)::bigint, c.place))::integer AS number
   FROM ((perceptron.weights w
     JOIN perceptron.tasks j ON ((j.id = w.job_id)))
     CROSS JOIN LATERAL UNNEST(perceptron.feature_names(j.dataset_id, w.indices), w.weights, w.indices) WITH ORDINALITY c(feature, weight, number, place))
  WHERE (w.weights IS NOT NULL);


--
-- Name: VIEW coefficients; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.coefficients IS 'The kept weights, a row for each. For a sparse dataset, a feature with no row has weight 0.';


--
-- Name: COLUMN coefficients.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.coefficients.job_id IS 'The job that made the model.';


--
-- Name: COLUMN coefficients.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.coefficients.class IS 'The class that a high score stands for.';


--
-- Name: COLUMN coefficients.feature; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.coefficients.feature IS 'The feature''s name.';


--
-- Name: COLUMN coefficients.weight; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.coefficients.weight IS 'Its weight, which applies to the scaled value.';


--
-- Name: COLUMN coefficients.number; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.coefficients.number IS 'The feature''s number, from 1.';


--
-- Name: confusions; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.confusions (
    job_id bigint NOT NULL,
    held_out boolean NOT NULL,
    class smallint NOT NULL,
    prediction smallint NOT NULL,
    samples integer NOT NULL
);


--
-- Name: TABLE confusions; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.confusions IS 'Internal: the non-zero cells of each model''s confusion matrices.';


--
-- Name: COLUMN confusions.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.confusions.job_id IS 'The job that made the model.';


--
-- Name: COLUMN confusions.held_out; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.confusions.held_out IS 'Whether the cell counts held-out or training samples.';


--
-- Name: COLUMN confusions.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.confusions.class IS 'The true class: datasets.classes[class].';


--
-- Name: COLUMN confusions.prediction; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.confusions.prediction IS 'The predicted class, likewise.';


--
-- Name: COLUMN confusions.samples; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.confusions.samples IS 'How many samples.';


--
-- Name: model_names; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.model_names (
    id bigint NOT NULL,
    name text NOT NULL,
    job_id bigint NOT NULL,
    previous_id bigint,
    set_by text NOT NULL,
    set_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: TABLE model_names; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.model_names IS 'Every time that a name was given to a model. A name means the job in its last row.';


--
-- Name: COLUMN model_names.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.model_names.id IS 'The order of the changes.';


--
-- Name: COLUMN model_names.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.model_names.name IS 'The name.';


--
-- Name: COLUMN model_names.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.model_names.job_id IS 'The job whose model it then meant.';


--
-- Name: COLUMN model_names.previous_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.model_names.previous_id IS 'The row that a rollback from this one returns to.';


--
-- Name: COLUMN model_names.set_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.model_names.set_by IS 'The role that set it.';


--
-- Name: COLUMN model_names.set_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.model_names.set_at IS 'When.';


--
-- Name: current_names; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.current_names AS
 SELECT n.id,
    n.name,
    n.job_id,
    n.previous_id,
    n.set_by,
    n.set_at
   FROM perceptron.model_names n
  WHERE (NOT (EXISTS ( SELECT
           FROM perceptron.model_names later
          WHERE ((later.name = n.name) AND (later.id > n.id)))));


--
-- Name: VIEW current_names; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.current_names IS 'The last row of model_names for each name.';


--
-- Name: COLUMN current_names.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.current_names.id IS 'The order of the changes.';


--
-- Name: COLUMN current_names.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.current_names.name IS 'The name.';


--
-- Name: COLUMN current_names.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.current_names.job_id IS 'The job whose model it then meant.';


--
-- Name: COLUMN current_names.previous_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.current_names.previous_id IS 'The row that a rollback from this one returns to.';


--
-- Name: COLUMN current_names.set_by; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.current_names.set_by IS 'The role that set it.';


--
-- Name: COLUMN current_names.set_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.current_names.set_at IS 'When.';


--
-- Name: dataset_names; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.dataset_names (
    name text NOT NULL,
    last_version integer NOT NULL
);


--
-- Name: TABLE dataset_names; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.dataset_names IS 'Internal: outlives deleted datasets, so that no version number is used twice.';


--
-- Name: COLUMN dataset_names.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.dataset_names.name IS 'A dataset''s name.';


--
-- Name: COLUMN dataset_names.last_version; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.dataset_names.last_version IS 'The highest version ever given out.';


--
-- Name: epochs; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.epochs (
    job_id bigint NOT NULL,
    updates bigint NOT NULL,
    loss double precision NOT NULL,
    epoch integer NOT NULL
);


--
-- Name: TABLE epochs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.epochs IS 'Every finished epoch of every job.';


--
-- Name: COLUMN epochs.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.epochs.job_id IS 'The job.';


--
-- Name: COLUMN epochs.updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.epochs.updates IS 'The updates in this epoch.';


--
-- Name: COLUMN epochs.loss; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.epochs.loss IS 'Σ −y·s over those updates.';


--
-- Name: COLUMN epochs.epoch; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.epochs.epoch IS 'The epoch, from 1.';


--
-- Name: migrations; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);


--
-- Name: TABLE migrations; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.migrations IS 'Internal: the migrations that goose has applied.';


--
-- Name: COLUMN migrations.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.migrations.id IS 'The order of application.';


--
-- Name: COLUMN migrations.version_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.migrations.version_id IS 'The migration''s number.';


--
-- Name: COLUMN migrations.is_applied; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.migrations.is_applied IS 'Whether it is in force.';


--
-- Name: COLUMN migrations.tstamp; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.migrations.tstamp IS 'When it was applied.';


--
-- Name: migrations_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME perceptron.migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: model_names_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.model_names ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME perceptron.model_names_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: results; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.results (
    job_id bigint NOT NULL,
    kept text NOT NULL,
    kept_epoch integer NOT NULL,
    train_accuracy double precision NOT NULL,
    holdout_accuracy double precision,
    loss double precision NOT NULL,
    digest text NOT NULL,
    CONSTRAINT known_kept CHECK ((kept = ANY (ARRAY['last'::text, 'average'::text, 'best'::text])))
);


--
-- Name: TABLE results; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.results IS 'Internal: the stored part of the view models.';


--
-- Name: COLUMN results.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.job_id IS 'The job that made the model.';


--
-- Name: COLUMN results.kept; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.kept IS 'Which weights predict: last, average or best.';


--
-- Name: COLUMN results.kept_epoch; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.kept_epoch IS 'The last epoch that went into the kept weights.';


--
-- Name: COLUMN results.train_accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.train_accuracy IS 'The share of training samples that the kept weights get right.';


--
-- Name: COLUMN results.holdout_accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.holdout_accuracy IS 'The same for the held-out samples. Null if there are none.';


--
-- Name: COLUMN results.loss; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.loss IS 'L(w,b) = −Σ y·s over the training samples that the kept weights misclassify; under the rival rule, for their own class and their rival.';


--
-- Name: COLUMN results.digest; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.results.digest IS 'SHA-256 of the data''s digest, the settings, every update and the weights, in hex.';


--
-- Name: models; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.models AS
 SELECT r.job_id,
    ( SELECT n.name
           FROM perceptron.current_names n
          WHERE (n.job_id = r.job_id)
          ORDER BY n.id DESC
         LIMIT 1) AS name,
    r.kept,
    r.kept_epoch,
    r.train_accuracy,
    r.holdout_accuracy,
    r.loss,
    r.digest
   FROM perceptron.results r;


--
-- Name: VIEW models; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.models IS 'One row for each job that succeeded.';


--
-- Name: COLUMN models.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.job_id IS 'The job that made the model.';


--
-- Name: COLUMN models.name; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.name IS 'The newest name that means this model now.';


--
-- Name: COLUMN models.kept; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.kept IS 'Which weights predict: last, average or best.';


--
-- Name: COLUMN models.kept_epoch; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.kept_epoch IS 'The last epoch that went into the kept weights.';


--
-- Name: COLUMN models.train_accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.train_accuracy IS 'The share of training samples that the kept weights get right.';


--
-- Name: COLUMN models.holdout_accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.holdout_accuracy IS 'The same for the held-out samples. Null if there are none.';


--
-- Name: COLUMN models.loss; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.loss IS 'L(w,b) = −Σ y·s over the training samples that the kept weights misclassify; under the rival rule, for their own class and their rival.';


--
-- Name: COLUMN models.digest; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.models.digest IS 'SHA-256 of the data''s digest, the settings, every update and the weights, in hex.';


--
-- Name: removals_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.removals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME perceptron.removals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: searches_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.searches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME perceptron.searches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: snapshots; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.snapshots (
    job_id bigint NOT NULL,
    step bigint NOT NULL,
    bias double precision NOT NULL,
    class smallint NOT NULL,
    indices integer[],
    weights double precision[]
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY perceptron.snapshots ALTER COLUMN indices SET STORAGE EXTERNAL;
ALTER TABLE ONLY perceptron.snapshots ALTER COLUMN weights SET STORAGE EXTERNAL;


--
-- Name: TABLE snapshots; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.snapshots IS 'The weights at step 0 and at even intervals, from which those of any step are rebuilt.';


--
-- Name: COLUMN snapshots.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.snapshots.job_id IS 'The job.';


--
-- Name: COLUMN snapshots.step; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.snapshots.step IS 'The weights are those after this step.';


--
-- Name: COLUMN snapshots.bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.snapshots.bias IS 'The bias.';


--
-- Name: COLUMN snapshots.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.snapshots.class IS 'As in updates.';


--
-- Name: COLUMN snapshots.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.snapshots.indices IS 'The feature numbers of the weights. Null if the dataset is dense.';


--
-- Name: COLUMN snapshots.weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.snapshots.weights IS 'The weights; only the non-zero ones if the dataset is sparse. Null with a kernel.';


--
-- Name: start_scalings; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.start_scalings (
    job_id bigint NOT NULL,
    indices integer[] NOT NULL,
    offsets double precision[] NOT NULL,
    scales double precision[] NOT NULL
);


--
-- Name: TABLE start_scalings; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.start_scalings IS 'The scaling that a job copied from another model at submission. It fits its own for other features.';


--
-- Name: COLUMN start_scalings.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.start_scalings.job_id IS 'The new job.';


--
-- Name: COLUMN start_scalings.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.start_scalings.indices IS 'Feature numbers in the new job''s dataset.';


--
-- Name: COLUMN start_scalings.offsets; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.start_scalings.offsets IS 'Their offsets.';


--
-- Name: COLUMN start_scalings.scales; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.start_scalings.scales IS 'Their scales.';


--
-- Name: starts; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.starts (
    job_id bigint NOT NULL,
    class smallint NOT NULL,
    indices integer[] NOT NULL,
    weights double precision[] NOT NULL,
    bias double precision NOT NULL
);


--
-- Name: TABLE starts; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.starts IS 'The weights that a job copied from another model at submission.';


--
-- Name: COLUMN starts.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.starts.job_id IS 'The new job.';


--
-- Name: COLUMN starts.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.starts.class IS 'As in updates.';


--
-- Name: COLUMN starts.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.starts.indices IS 'Feature numbers in the new job''s dataset.';


--
-- Name: COLUMN starts.weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.starts.weights IS 'Their non-zero start weights.';


--
-- Name: COLUMN starts.bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.starts.bias IS 'The start bias.';


--
-- Name: steps; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.steps AS
 SELECT u.job_id,
    u.step,
    u.epoch,
    u.sample,
    s.label,
    d.classes[u.class] AS class,
    u.score,
    (r.after).weights AS weights,
    (r.after).bias AS bias,
    (r.after).indices AS indices
   FROM ((((perceptron.updates u
     JOIN perceptron.tasks j ON ((j.id = u.job_id)))
     JOIN perceptron.datasets d ON ((d.id = j.dataset_id)))
     LEFT JOIN perceptron.samples s ON (((s.dataset_id = d.id) AND (s.sample = u.sample))))
     LEFT JOIN LATERAL ( SELECT DISTINCT ON (true::boolean) true AS one,
            perceptron.replay(u.job_id, (u.class)::integer, u.step, ( SELECT c.steps
                   FROM perceptron.steps_by_class(u.job_id, u.step, u.step) c(class, steps)
                  WHERE (c.class = u.class))) AS after) r ON (r.one));


--
-- Name: VIEW steps; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.steps IS 'Every update with its label and the weights after it. For the weights of many steps in a row, trajectory is faster.';


--
-- Name: COLUMN steps.job_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.job_id IS 'The job.';


--
-- Name: COLUMN steps.step; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.step IS 'The update''s number, from 1.';


--
-- Name: COLUMN steps.epoch; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.epoch IS 'The epoch, from 1.';


--
-- Name: COLUMN steps.sample; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.sample IS 'The sample that was a mistake.';


--
-- Name: COLUMN steps.label; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.label IS 'That sample''s label.';


--
-- Name: COLUMN steps.class; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.class IS 'The class whose weights changed; the positive one if there are two.';


--
-- Name: COLUMN steps.score; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.score IS 'The sample''s score before the update.';


--
-- Name: COLUMN steps.weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.weights IS 'The weights after it; only the non-zero ones if the dataset is sparse. Null with a kernel.';


--
-- Name: COLUMN steps.bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.bias IS 'The bias after it.';


--
-- Name: COLUMN steps.indices; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.steps.indices IS 'The feature numbers of the weights. Null if the dataset is dense.';


--
-- Name: tasks_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.tasks ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME perceptron.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: trial_scores; Type: TABLE; Schema: perceptron; Owner: -
--

CREATE TABLE perceptron.trial_scores (
    trial_id bigint NOT NULL,
    accuracy double precision NOT NULL,
    balanced_accuracy double precision NOT NULL,
    "precision" double precision NOT NULL,
    recall double precision NOT NULL,
    f1 double precision NOT NULL
);


--
-- Name: TABLE trial_scores; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON TABLE perceptron.trial_scores IS 'Internal: the scores in the view trials.';


--
-- Name: COLUMN trial_scores.trial_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trial_scores.trial_id IS 'The trial.';


--
-- Name: COLUMN trial_scores.accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trial_scores.accuracy IS 'The share of samples predicted right, each by the fold that left it out.';


--
-- Name: COLUMN trial_scores.balanced_accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trial_scores.balanced_accuracy IS 'The mean recall of the classes.';


--
-- Name: COLUMN trial_scores."precision"; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trial_scores."precision" IS 'Of the positive class; with more than two classes, the mean over them.';


--
-- Name: COLUMN trial_scores.recall; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trial_scores.recall IS 'Of the positive class; with more than two classes, the mean over them.';


--
-- Name: COLUMN trial_scores.f1; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trial_scores.f1 IS 'Of the positive class; with more than two classes, the mean over them.';


--
-- Name: trials; Type: VIEW; Schema: perceptron; Owner: -
--

CREATE VIEW perceptron.trials AS
 SELECT t.id,
    t.search_id,
    t.dataset_id,
    t.state,
    t.error,
        CASE s.metric
            WHEN 'accuracy'::text THEN c.accuracy
            WHEN 'balanced_accuracy'::text THEN c.balanced_accuracy
            WHEN 'precision'::text THEN c."precision"
            WHEN 'recall'::text THEN c.recall
            WHEN 'f1'::text THEN c.f1
            ELSE NULL::double precision
        END AS score,
    c.accuracy,
    c.balanced_accuracy,
    c."precision",
    c.recall,
    c.f1,
    t.learning_rate,
    t.max_epochs,
    t.max_updates,
    t.sample_order,
    t.seed,
    t.mistake,
    t.margin,
    t.no_bias,
    t.init,
    t.init_weights,
    t.init_bias,
    t.from_job,
    t.form,
    t.kernel,
    t.degree,
    t.gamma,
    t.keep,
    t.scale,
    t.class_weight,
    t.holdout,
    t.started_at,
    t.finished_at
   FROM ((perceptron.tasks t
     JOIN perceptron.searches s ON ((s.id = t.search_id)))
     LEFT JOIN perceptron.trial_scores c ON ((c.trial_id = t.id)));


--
-- Name: VIEW trials; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON VIEW perceptron.trials IS 'The settings that searches tried, with their cross-validated scores. A trial keeps no model and no log.';


--
-- Name: COLUMN trials.id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.id IS 'Its number.';


--
-- Name: COLUMN trials.search_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.search_id IS 'The search that it belongs to.';


--
-- Name: COLUMN trials.dataset_id; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.dataset_id IS 'The dataset version that it trains on.';


--
-- Name: COLUMN trials.state; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.state IS 'queued, running, succeeded, failed or cancelled.';


--
-- Name: COLUMN trials.error; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.error IS 'Why it failed.';


--
-- Name: COLUMN trials.score; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.score IS 'Its value of the search''s metric.';


--
-- Name: COLUMN trials.accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.accuracy IS 'The share of samples predicted right, each by the fold that left it out.';


--
-- Name: COLUMN trials.balanced_accuracy; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.balanced_accuracy IS 'The mean recall of the classes.';


--
-- Name: COLUMN trials."precision"; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials."precision" IS 'Of the positive class; with more than two classes, the mean over them.';


--
-- Name: COLUMN trials.recall; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.recall IS 'Of the positive class; with more than two classes, the mean over them.';


--
-- Name: COLUMN trials.f1; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.f1 IS 'Of the positive class; with more than two classes, the mean over them.';


--
-- Name: COLUMN trials.learning_rate; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.learning_rate IS 'η, above 0 and at most 1.';


--
-- Name: COLUMN trials.max_epochs; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.max_epochs IS 'Training stops after this many epochs.';


--
-- Name: COLUMN trials.max_updates; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.max_updates IS 'Training stops after the epoch that reaches this many updates. 0 is no limit.';


--
-- Name: COLUMN trials.sample_order; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.sample_order IS 'cyclic, shuffle, restart or random. auto is stored as what it chose.';


--
-- Name: COLUMN trials.seed; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.seed IS 'Fixes every random choice.';


--
-- Name: COLUMN trials.mistake; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.mistake IS 'margin: y·s ≤ margin is a mistake. sign: sign(s) ≠ y is, with sign(0) = +1. rival: a sample is one unless its class leads all others by more than margin.';


--
-- Name: COLUMN trials.margin; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.margin IS 'How far on its own side a sample must score or, under the rival rule, how far above its rival.';


--
-- Name: COLUMN trials.no_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.no_bias IS 'Whether the bias stays 0.';


--
-- Name: COLUMN trials.init; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.init IS 'The start weights: zero, random, given (init_weights) or model (from_job).';


--
-- Name: COLUMN trials.init_weights; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.init_weights IS 'The given start weights.';


--
-- Name: COLUMN trials.init_bias; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.init_bias IS 'The start bias.';


--
-- Name: COLUMN trials.from_job; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.from_job IS 'The job whose model it started from.';


--
-- Name: COLUMN trials.form; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.form IS 'primal or dual.';


--
-- Name: COLUMN trials.kernel; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.kernel IS 'linear, poly or rbf.';


--
-- Name: COLUMN trials.degree; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.degree IS 'The degree of the poly kernel.';


--
-- Name: COLUMN trials.gamma; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.gamma IS 'γ of the poly and rbf kernels.';


--
-- Name: COLUMN trials.keep; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.keep IS 'Which weights are to predict: last, average, best or auto.';


--
-- Name: COLUMN trials.scale; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.scale IS 'none, standard or maxabs.';


--
-- Name: COLUMN trials.class_weight; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.class_weight IS 'none or balanced.';


--
-- Name: COLUMN trials.holdout; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.holdout IS 'The share of each class that is kept out of training.';


--
-- Name: COLUMN trials.started_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.started_at IS 'When a worker first claimed it.';


--
-- Name: COLUMN trials.finished_at; Type: COMMENT; Schema: perceptron; Owner: -
--

COMMENT ON COLUMN perceptron.trials.finished_at IS 'When it succeeded, failed or was cancelled.';


--
-- Name: workers_id_seq; Type: SEQUENCE; Schema: perceptron; Owner: -
--

ALTER TABLE perceptron.workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME perceptron.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: river_job; Type: TABLE; Schema: perceptron_queue; Owner: -
--

CREATE TABLE perceptron_queue.river_job (
    id bigint NOT NULL,
    state perceptron_queue.river_job_state DEFAULT 'available'::perceptron_queue.river_job_state NOT NULL,
    attempt smallint DEFAULT 0 NOT NULL,
    max_attempts smallint DEFAULT 25 NOT NULL,
    attempted_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finalized_at timestamp with time zone,
    scheduled_at timestamp with time zone DEFAULT now() NOT NULL,
    priority smallint DEFAULT 1 NOT NULL,
    args jsonb NOT NULL,
    attempted_by text[],
    errors jsonb[],
    kind text NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    queue text DEFAULT 'default'::text NOT NULL,
    tags character varying(255)[] DEFAULT '{}'::character varying[] NOT NULL,
    unique_key bytea,
    unique_states bit(8),
    CONSTRAINT finalized_or_finalized_at_null CHECK ((((finalized_at IS NULL) AND (state <> ALL (ARRAY['cancelled'::perceptron_queue.river_job_state, 'completed'::perceptron_queue.river_job_state, 'discarded'::perceptron_queue.river_job_state]))) OR ((finalized_at IS NOT NULL) AND (state = ANY (ARRAY['cancelled'::perceptron_queue.river_job_state, 'completed'::perceptron_queue.river_job_state, 'discarded'::perceptron_queue.river_job_state]))))),
    CONSTRAINT kind_length CHECK (((char_length(kind) > 0) AND (char_length(kind) < 128))),
    CONSTRAINT max_attempts_is_positive CHECK ((max_attempts > 0)),
    CONSTRAINT priority_in_range CHECK (((priority >= 1) AND (priority <= 4))),
    CONSTRAINT queue_length CHECK (((char_length(queue) > 0) AND (char_length(queue) < 128)))
);


--
-- Name: river_job_id_seq; Type: SEQUENCE; Schema: perceptron_queue; Owner: -
--

CREATE SEQUENCE perceptron_queue.river_job_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: river_job_id_seq; Type: SEQUENCE OWNED BY; Schema: perceptron_queue; Owner: -
--

ALTER SEQUENCE perceptron_queue.river_job_id_seq OWNED BY perceptron_queue.river_job.id;


--
-- Name: river_leader; Type: TABLE; Schema: perceptron_queue; Owner: -
--

CREATE UNLOGGED TABLE perceptron_queue.river_leader (
    elected_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    leader_id text NOT NULL,
    name text DEFAULT 'default'::text NOT NULL,
    CONSTRAINT leader_id_length CHECK (((char_length(leader_id) > 0) AND (char_length(leader_id) < 128))),
    CONSTRAINT name_length CHECK ((name = 'default'::text))
);


--
-- Name: river_migration; Type: TABLE; Schema: perceptron_queue; Owner: -
--

CREATE TABLE perceptron_queue.river_migration (
    line text NOT NULL,
    version bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT line_length CHECK (((char_length(line) > 0) AND (char_length(line) < 128))),
    CONSTRAINT version_gte_1 CHECK ((version >= 1))
);


--
-- Name: river_notification; Type: TABLE; Schema: perceptron_queue; Owner: -
--

CREATE TABLE perceptron_queue.river_notification (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    payload text NOT NULL,
    topic text NOT NULL,
    CONSTRAINT topic_length CHECK (((length(topic) > 0) AND (length(topic) < 128)))
);


--
-- Name: river_notification_id_seq; Type: SEQUENCE; Schema: perceptron_queue; Owner: -
--

CREATE SEQUENCE perceptron_queue.river_notification_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: river_notification_id_seq; Type: SEQUENCE OWNED BY; Schema: perceptron_queue; Owner: -
--

ALTER SEQUENCE perceptron_queue.river_notification_id_seq OWNED BY perceptron_queue.river_notification.id;


--
-- Name: river_queue; Type: TABLE; Schema: perceptron_queue; Owner: -
--

CREATE TABLE perceptron_queue.river_queue (
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    paused_at timestamp with time zone,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);


--
-- Name: customers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.customers (
    id integer,
    plan text,
    spend numeric,
    autopay boolean,
    churned text
);


--
-- Name: churn; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.churn AS
 SELECT c.id,
    perceptron.predict_row('churn'::text, to_jsonb(c.*)) AS predict_row,
    perceptron.score_row('churn'::text, to_jsonb(c.*)) AS score_row,
    perceptron.predict('churn'::text, (perceptron.encode_row((17)::bigint, to_jsonb(c.*))).features) AS predict
   FROM public.customers c;


--
-- Name: predictions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.predictions AS
 SELECT j.id AS job,
    s.sample,
    perceptron.predict(j.id, s.features, s.indices) AS predict,
    perceptron.score(j.id, s.features, s.indices) AS score
   FROM (perceptron.jobs j
     JOIN perceptron.samples s USING (dataset_id))
  WHERE ((j.state = 'succeeded'::text) AND (j.kernel = 'linear'::text));


--
-- Name: churn; Type: TABLE; Schema: recorded; Owner: -
--

CREATE TABLE recorded.churn (
    id integer,
    predict_row text,
    score_row double precision,
    predict text
);


--
-- Name: commands; Type: TABLE; Schema: recorded; Owner: -
--

CREATE TABLE recorded.commands (
    arguments text[],
    output text
);


--
-- Name: digests; Type: TABLE; Schema: recorded; Owner: -
--

CREATE TABLE recorded.digests (
    job bigint,
    digest text
);


--
-- Name: predictions; Type: TABLE; Schema: recorded; Owner: -
--

CREATE TABLE recorded.predictions (
    job bigint,
    sample integer,
    predict text,
    score double precision
);


--
-- Name: river_job id; Type: DEFAULT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_job ALTER COLUMN id SET DEFAULT nextval('perceptron_queue.river_job_id_seq'::regclass);


--
-- Name: river_notification id; Type: DEFAULT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_notification ALTER COLUMN id SET DEFAULT nextval('perceptron_queue.river_notification_id_seq'::regclass);


--
-- Data for Name: attempts; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.attempts OVERRIDING SYSTEM VALUE VALUES
	(23, 23, 19, 'devel go1.26.8 linux/amd64', NULL, NULL, '2027-01-02 19:31:56.87286+00', '2027-01-02 19:31:56.875172+00', 'failed', 'sample 2 gives a score that is not finite: the values are too large for float64'),
	(1, 1, 1, 'devel go1.26.8 linux/amd64', 1, 27, '2027-01-02 19:31:55.50023+00', '2027-01-02 19:31:55.510106+00', 'succeeded', NULL),
	(2, 2, 2, 'devel go1.26.8 linux/amd64', 1, 29, '2027-01-02 19:31:55.574596+00', '2027-01-02 19:31:55.579654+00', 'succeeded', NULL),
	(3, 3, 3, 'devel go1.26.8 linux/amd64', 1, 144, '2027-01-02 19:31:55.642209+00', '2027-01-02 19:31:55.646599+00', 'succeeded', NULL),
	(4, 4, 4, 'devel go1.26.8 linux/amd64', 1, 120, '2027-01-02 19:31:55.70602+00', '2027-01-02 19:31:55.710508+00', 'succeeded', NULL),
	(5, 5, 5, 'devel go1.26.8 linux/amd64', 1, 14, '2027-01-02 19:31:55.76691+00', '2027-01-02 19:31:55.77109+00', 'succeeded', NULL),
	(6, 6, 6, 'devel go1.26.8 linux/amd64', 1, 39, '2027-01-02 19:31:55.830212+00', '2027-01-02 19:31:55.834865+00', 'succeeded', NULL),
	(7, 7, 7, 'devel go1.26.8 linux/amd64', 1, 36, '2027-01-02 19:31:55.894188+00', '2027-01-02 19:31:55.899021+00', 'succeeded', NULL),
	(8, 8, 8, 'devel go1.26.8 linux/amd64', 1, 27, '2027-01-02 19:31:55.969733+00', '2027-01-02 19:31:55.978137+00', 'succeeded', NULL),
	(9, 9, 9, 'devel go1.26.8 linux/amd64', 1, 27, '2027-01-02 19:31:56.031485+00', '2027-01-02 19:31:56.035499+00', 'succeeded', NULL),
	(26, 27, 22, 'devel go1.26.8 linux/amd64', 1, 5526, '2027-01-02 19:31:58.739359+00', '2027-01-02 19:32:00.806786+00', 'handed_back', NULL),
	(10, 10, 10, 'devel go1.26.8 linux/amd64', 1, 25, '2027-01-02 19:31:56.107087+00', '2027-01-02 19:31:56.119128+00', 'succeeded', NULL),
	(11, 11, 11, 'devel go1.26.8 linux/amd64', 1, 53, '2027-01-02 19:31:56.211029+00', '2027-01-02 19:31:56.215322+00', 'succeeded', NULL),
	(12, 12, 12, 'devel go1.26.8 linux/amd64', 1, 15, '2027-01-02 19:31:56.289492+00', '2027-01-02 19:31:56.293822+00', 'succeeded', NULL),
	(13, 13, 13, 'devel go1.26.8 linux/amd64', 1, 44, '2027-01-02 19:31:56.363062+00', '2027-01-02 19:31:56.371193+00', 'succeeded', NULL),
	(14, 14, 14, 'devel go1.26.8 linux/amd64', 1, 24, '2027-01-02 19:31:56.443408+00', '2027-01-02 19:31:56.448087+00', 'succeeded', NULL),
	(15, 15, 15, 'devel go1.26.8 linux/amd64', 1, 18, '2027-01-02 19:31:56.512981+00', '2027-01-02 19:31:56.520324+00', 'succeeded', NULL),
	(16, 16, 16, 'devel go1.26.8 linux/amd64', 1, 37, '2027-01-02 19:31:56.589452+00', '2027-01-02 19:31:56.593647+00', 'succeeded', NULL),
	(17, 17, 17, 'devel go1.26.8 linux/amd64', 1, 41, '2027-01-02 19:31:56.666936+00', '2027-01-02 19:31:56.676489+00', 'succeeded', NULL),
	(18, 19, 18, 'devel go1.26.8 linux/amd64', NULL, NULL, '2027-01-02 19:31:56.777656+00', '2027-01-02 19:31:56.784955+00', 'succeeded', NULL),
	(19, 18, 18, 'devel go1.26.8 linux/amd64', NULL, NULL, '2027-01-02 19:31:56.782837+00', '2027-01-02 19:31:56.787814+00', 'succeeded', NULL),
	(20, 20, 18, 'devel go1.26.8 linux/amd64', NULL, NULL, '2027-01-02 19:31:56.790126+00', '2027-01-02 19:31:56.791681+00', 'succeeded', NULL),
	(21, 21, 18, 'devel go1.26.8 linux/amd64', NULL, NULL, '2027-01-02 19:31:56.792299+00', '2027-01-02 19:31:56.793635+00', 'succeeded', NULL),
	(22, 22, 18, 'devel go1.26.8 linux/amd64', 1, 28, '2027-01-02 19:31:56.801579+00', '2027-01-02 19:31:56.80518+00', 'succeeded', NULL);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.checkpoints VALUES
	(27, '\xca0a000000000000961500000000000062423f000000000000000000000000000000000000000000000000000000000000000000001600000000000000000000000000002ac7a370f3b1034000000000e0bbe2408090a9a79039c4400000000000000000000000000000000073686103ffbf67b54f26dea5eb0fa14d81cf20b09c5d4b7c1e8c20db428a6fdd298edffb0000000100023fe19bb49516014000000aca000002c8000005d50002bfdffb1477ae8e9200000000000000000000000000000000000000000000000000000000000000000001dae4cf845685');


--
-- Data for Name: confusions; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.confusions VALUES
	(1, false, 1, 1, 11),
	(1, false, 1, 2, 1),
	(1, false, 2, 1, 2),
	(1, false, 2, 2, 10),
	(2, false, 1, 1, 9),
	(2, false, 2, 1, 1),
	(2, false, 2, 2, 8),
	(2, true, 1, 1, 2),
	(2, true, 1, 2, 1),
	(2, true, 2, 2, 3),
	(3, false, 1, 1, 11),
	(3, false, 1, 2, 1),
	(3, false, 2, 1, 1),
	(3, false, 2, 2, 11),
	(4, false, 1, 1, 8),
	(4, false, 1, 2, 2),
	(4, false, 2, 1, 1),
	(4, false, 2, 2, 9),
	(4, true, 1, 1, 1),
	(4, true, 1, 2, 1),
	(4, true, 2, 2, 2),
	(5, false, 1, 1, 11),
	(5, false, 1, 2, 1),
	(5, false, 2, 1, 2),
	(5, false, 2, 2, 10),
	(6, false, 1, 1, 11),
	(6, false, 1, 2, 1),
	(6, false, 2, 1, 2),
	(6, false, 2, 2, 10),
	(7, false, 1, 1, 11),
	(7, false, 1, 2, 1),
	(7, false, 2, 1, 1),
	(7, false, 2, 2, 11),
	(8, false, 1, 1, 8),
	(8, false, 1, 2, 4),
	(8, false, 2, 1, 1),
	(8, false, 2, 2, 11),
	(9, false, 1, 1, 11),
	(9, false, 1, 2, 1),
	(9, false, 2, 1, 1),
	(9, false, 2, 2, 11),
	(10, false, 1, 1, 11),
	(10, false, 1, 2, 1),
	(10, false, 2, 1, 1),
	(10, false, 2, 2, 11),
	(11, false, 1, 1, 10),
	(11, false, 1, 2, 2),
	(11, false, 2, 1, 2),
	(11, false, 2, 2, 10),
	(12, false, 1, 1, 6),
	(12, false, 2, 2, 6),
	(12, false, 3, 3, 6),
	(12, true, 1, 1, 2),
	(12, true, 2, 2, 2),
	(12, true, 3, 3, 2),
	(13, false, 1, 1, 8),
	(13, false, 2, 2, 8),
	(13, false, 3, 3, 8),
	(14, false, 1, 1, 8),
	(14, false, 2, 2, 8),
	(14, false, 3, 3, 8),
	(15, false, 1, 1, 8),
	(15, false, 2, 2, 8),
	(15, false, 3, 3, 8),
	(16, false, 1, 1, 8),
	(16, false, 2, 2, 8),
	(16, false, 3, 3, 8),
	(17, false, 1, 1, 11),
	(17, false, 1, 2, 1),
	(17, false, 2, 1, 2),
	(17, false, 2, 2, 10),
	(22, false, 1, 1, 10),
	(22, false, 1, 2, 2),
	(22, false, 2, 1, 2),
	(22, false, 2, 2, 10);


--
-- Data for Name: dataset_names; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.dataset_names VALUES
	('two', 1),
	('three', 1),
	('two.svm', 1),
	('three.svm', 1),
	('huge', 1),
	('long', 1),
	('customers', 1);


--
-- Data for Name: datasets; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.datasets OVERRIDING SYSTEM VALUE VALUES
	(1, 'two', 1, 24, 4, '{f1,f2,f3,f4}', '{0,1}', '{12,12}', false, 96, 24, '{"format": "table", "header": true, "labels": ["0", "1"], "columns": [{"kind": "key", "name": "id"}, {"kind": "number", "name": "f1", "feature": 1}, {"kind": "number", "name": "f2", "feature": 2}, {"kind": "number", "name": "f3", "feature": 3}, {"kind": "number", "name": "f4", "feature": 4}, {"kind": "label", "name": "label"}], "features": 4, "delimiter": ",", "index_base": 0}', 'two', 'perceptrail', '2027-01-02 19:31:55.27291+00', 'a9130a84125a5e2708eee6fb1afbe07b43e5f2abea75db607da88e347d219fcf'),
	(2, 'three', 1, 24, 4, '{f1,f2,f3,f4}', '{0,1,2}', '{8,8,8}', false, 96, 24, '{"format": "table", "header": true, "labels": ["0", "1", "2"], "columns": [{"kind": "key", "name": "id"}, {"kind": "number", "name": "f1", "feature": 1}, {"kind": "number", "name": "f2", "feature": 2}, {"kind": "number", "name": "f3", "feature": 3}, {"kind": "number", "name": "f4", "feature": 4}, {"kind": "label", "name": "label"}], "features": 4, "delimiter": ",", "index_base": 0}', 'three', 'perceptrail', '2027-01-02 19:31:55.300721+00', 'c88091b00ee53fdc95ad47b9c2e7ca27cc8fc29d20c16727930ac956550bf2a7'),
	(3, 'two.svm', 1, 24, 4, NULL, '{0,1}', '{12,12}', true, 64, 24, '{"format": "libsvm", "labels": ["0", "1"], "sparse": true, "columns": [], "features": 4, "index_base": 1}', 'two.svm', 'perceptrail', '2027-01-02 19:31:55.320673+00', '5f3f88c3315680bdbef1aeb9da04b346b74a01eccbbbc18439f6e51303b47371'),
	(4, 'three.svm', 1, 24, 4, NULL, '{0,1,2}', '{8,8,8}', true, 64, 24, '{"format": "libsvm", "labels": ["0", "1", "2"], "sparse": true, "columns": [], "features": 4, "index_base": 1}', 'three.svm', 'perceptrail', '2027-01-02 19:31:55.342692+00', 'c351dfef2763953a2b16aa94d5fc06d802aad1238a48f93117cadc4a34386784'),
	(5, 'huge', 1, 2, 1, '{x}', '{a,b}', '{1,1}', false, 2, 2, '{"format": "table", "header": true, "labels": ["a", "b"], "columns": [{"kind": "number", "name": "x", "feature": 1}, {"kind": "label", "name": "label"}], "features": 1, "delimiter": ",", "index_base": 0}', 'huge', 'perceptrail', '2027-01-02 19:31:55.361781+00', 'a9799245a05d4a0e2daa7c241def464ccb7523304d320f6c3b63429c60b619d4'),
	(6, 'long', 1, 1501, 1, '{x}', '{a,b}', '{751,750}', false, 1501, 1500, '{"format": "table", "header": true, "labels": ["a", "b"], "columns": [{"kind": "number", "name": "x", "feature": 1}, {"kind": "label", "name": "label"}], "features": 1, "delimiter": ",", "index_base": 0}', 'long', 'perceptrail', '2027-01-02 19:31:55.384592+00', '8c966b29d3e0383b830ed529d5718307c79b316bbf146a3462bf0eee22eee780'),
	(7, 'customers', 1, 24, 5, '{plan=basic,plan=café,plan=plus,spend,autopay}', '{no,yes}', '{12,12}', false, 120, 18, '{"format": "table", "header": true, "labels": ["no", "yes"], "columns": [{"kind": "key", "name": "id"}, {"kind": "category", "name": "plan", "feature": 1, "categories": ["basic", "café", "plus"]}, {"fill": 7.928571428571429, "kind": "number", "name": "spend", "feature": 4}, {"fill": 0.3333333333333333, "kind": "number", "name": "autopay", "feature": 5}, {"kind": "label", "name": "churned"}], "missing": "mean", "features": 5, "index_base": 0}', 'SELECT * FROM customers ORDER BY id', 'perceptrail', '2027-01-02 19:31:55.44543+00', '7e01dc32e9feb49c6fd907cf8e8b2c545bcb51ee75e7f46b69c4663d1105f735');


--
-- Data for Name: epochs; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.epochs VALUES
	(1, 5, 0.5643040817986564, 1),
	(1, 4, 0.3653366107499316, 2),
	(1, 4, 0.5507846340862191, 3),
	(1, 5, 0.5527365752952204, 4),
	(1, 5, 0.5195311303201635, 5),
	(1, 4, 0.5054944641772532, 6),
	(2, 6, 45.216875, 1),
	(2, 3, 48.74625, 2),
	(2, 3, 6.218125000000002, 3),
	(2, 6, 33.22, 4),
	(2, 6, 51.894375000000004, 5),
	(2, 5, 26.283125, 6),
	(3, 24, 157.21812500000004, 1),
	(3, 24, 136.00625, 2),
	(3, 24, 113.59750000000003, 3),
	(3, 24, 147.10750000000007, 4),
	(3, 24, 140.42062500000011, 5),
	(3, 24, 127.08750000000019, 6),
	(4, 20, 175.3387570475928, 1),
	(4, 20, 110.80803562586404, 2),
	(4, 20, 118.0651476477752, 3),
	(4, 20, 117.06846397814365, 4),
	(4, 20, 104.54752011407916, 5),
	(4, 20, 116.29445439508441, 6),
	(5, 9, 79.329375, 1),
	(5, 5, 38.2625, 2),
	(6, 9, 13.064062499999999, 1),
	(6, 8, 18.809062499999996, 2),
	(6, 6, 10.186312499999996, 3),
	(6, 5, 8.447812499999994, 4),
	(6, 6, 11.293499999999991, 5),
	(6, 5, 9.571874999999993, 6),
	(7, 9, 6.646069841826852, 1),
	(7, 8, 6.396006227089053, 2),
	(7, 6, 3.543951058255531, 3),
	(7, 6, 3.0238554140951366, 4),
	(7, 5, 6.494105371375869, 5),
	(7, 2, 3.2918485009209686, 6),
	(8, 5, 3.920838973894816, 1),
	(8, 6, 6.473854168761925, 2),
	(8, 4, 5.541631080818613, 3),
	(8, 3, 3.807151564443035, 4),
	(8, 3, 3.33595228486163, 5),
	(8, 6, 7.225907463458505, 6),
	(9, 5, 2.8097250271743834, 1),
	(9, 6, 1.8876997829919864, 2),
	(9, 7, 2.6553813415958043, 3),
	(9, 3, 0.8774290130244149, 4),
	(9, 3, 2.2281811081886267, 5),
	(9, 3, 0.9772530594845618, 6),
	(10, 3, 1.2823843041568619, 1),
	(10, 6, 2.2371471094599995, 2),
	(10, 6, 2.6927028546542298, 3),
	(10, 3, 3.1876685508421327, 4),
	(10, 3, 1.4454127857341392, 5),
	(10, 4, 2.3278472271876782, 6),
	(11, 14, 11.8823427046909, 1),
	(11, 7, 5.495332005909522, 2),
	(11, 8, 5.5992365047185695, 3),
	(11, 9, 5.868956883313436, 4),
	(11, 9, 4.959584473448181, 5),
	(11, 6, 5.395206033330738, 6),
	(12, 10, 9.353279160239108, 1),
	(12, 2, 0.7407240634432795, 2),
	(12, 2, 0.7549029947419674, 3),
	(12, 1, 0.7251233317624411, 4),
	(12, 0, 0, 5),
	(13, 16, 350.429375, 1),
	(13, 8, 56.96000000000001, 2),
	(13, 4, 115.71875000000007, 3),
	(13, 8, 183.01, 4),
	(13, 4, 16.61875000000002, 5),
	(13, 4, 114.29375, 6),
	(14, 20, 10.199270814110632, 1),
	(14, 4, 1.3554498326748503, 2),
	(14, 0, 0, 3),
	(15, 14, 1547.4961489013674, 1),
	(15, 4, 64.01837700195303, 2),
	(15, 0, 0, 3),
	(16, 20, 1.050068743897198, 1),
	(16, 10, 0.27195062954649285, 2),
	(16, 4, 0.11034471414894029, 3),
	(16, 2, 0.03602106267644076, 4),
	(16, 1, 0.086135003713793, 5),
	(16, 0, 0, 6),
	(17, 7, 11.120201680672267, 1),
	(17, 7, 17.112537815126046, 2),
	(17, 7, 11.279394957983193, 3),
	(17, 8, 14.464873949579827, 4),
	(17, 7, 15.282722689075626, 5),
	(17, 5, 14.942823529411763, 6),
	(22, 9, 43.54687499999999, 1),
	(22, 8, 62.69687499999999, 2),
	(22, 6, 33.954375, 3),
	(22, 5, 28.159374999999997, 4),
	(27, 4, 1.0984450019100047, 1),
	(27, 2, 0.6491691159969413, 2),
	(27, 2, 0.599079009426674, 3),
	(27, 2, 1.049956710872963, 4),
	(27, 2, 1.049956710872963, 5),
	(27, 2, 1.049956710872963, 6),
	(27, 2, 1.049956710872963, 7),
	(27, 2, 1.049956710872963, 8),
	(27, 2, 1.049956710872963, 9),
	(27, 2, 1.049956710872963, 10),
	(27, 2, 1.049956710872963, 11),
	(27, 2, 1.049956710872963, 12),
	(27, 2, 1.049956710872963, 13),
	(27, 2, 1.049956710872963, 14),
	(27, 2, 1.049956710872963, 15),
	(27, 2, 1.049956710872963, 16),
	(27, 2, 1.049956710872963, 17),
	(27, 2, 1.049956710872963, 18),
	(27, 2, 1.049956710872963, 19),
	(27, 2, 1.049956710872963, 20),
	(27, 2, 1.049956710872963, 21),
	(27, 2, 1.049956710872963, 22),
	(27, 2, 1.049956710872963, 23),
	(27, 2, 1.049956710872963, 24),
	(27, 2, 1.049956710872963, 25),
	(27, 2, 1.049956710872963, 26),
	(27, 2, 1.049956710872963, 27),
	(27, 2, 1.049956710872963, 28),
	(27, 2, 1.049956710872963, 29),
	(27, 2, 1.049956710872963, 30),
	(27, 2, 1.049956710872963, 31),
	(27, 2, 1.049956710872963, 32),
	(27, 2, 1.049956710872963, 33),
	(27, 2, 1.049956710872963, 34),
	(27, 2, 1.049956710872963, 35),
	(27, 2, 1.049956710872963, 36),
	(27, 2, 1.049956710872963, 37),
	(27, 2, 1.049956710872963, 38),
	(27, 2, 1.049956710872963, 39),
	(27, 2, 1.049956710872963, 40),
	(27, 2, 1.049956710872963, 41),
	(27, 2, 1.049956710872963, 42),
	(27, 2, 1.049956710872963, 43),
	(27, 2, 1.049956710872963, 44),
	(27, 2, 1.049956710872963, 45),
	(27, 2, 1.049956710872963, 46),
	(27, 2, 1.049956710872963, 47),
	(27, 2, 1.049956710872963, 48),
	(27, 2, 1.049956710872963, 49),
	(27, 2, 1.049956710872963, 50),
	(27, 2, 1.049956710872963, 51),
	(27, 2, 1.049956710872963, 52),
	(27, 2, 1.049956710872963, 53),
	(27, 2, 1.049956710872963, 54),
	(27, 2, 1.049956710872963, 55),
	(27, 2, 1.049956710872963, 56),
	(27, 2, 1.049956710872963, 57),
	(27, 2, 1.049956710872963, 58),
	(27, 2, 1.049956710872963, 59),
	(27, 2, 1.049956710872963, 60),
	(27, 2, 1.049956710872963, 61),
	(27, 2, 1.049956710872963, 62),
	(27, 2, 1.049956710872963, 63),
	(27, 2, 1.049956710872963, 64),
	(27, 2, 1.049956710872963, 65),
	(27, 2, 1.049956710872963, 66),
	(27, 2, 1.049956710872963, 67),
	(27, 2, 1.049956710872963, 68),
	(27, 2, 1.049956710872963, 69),
	(27, 2, 1.049956710872963, 70),
	(27, 2, 1.049956710872963, 71),
	(27, 2, 1.049956710872963, 72),
	(27, 2, 1.049956710872963, 73),
	(27, 2, 1.049956710872963, 74),
	(27, 2, 1.049956710872963, 75),
	(27, 2, 1.049956710872963, 76),
	(27, 2, 1.049956710872963, 77),
	(27, 2, 1.049956710872963, 78),
	(27, 2, 1.049956710872963, 79),
	(27, 2, 1.049956710872963, 80),
	(27, 2, 1.049956710872963, 81),
	(27, 2, 1.049956710872963, 82),
	(27, 2, 1.049956710872963, 83),
	(27, 2, 1.049956710872963, 84),
	(27, 2, 1.049956710872963, 85),
	(27, 2, 1.049956710872963, 86),
	(27, 2, 1.049956710872963, 87),
	(27, 2, 1.049956710872963, 88),
	(27, 2, 1.049956710872963, 89),
	(27, 2, 1.049956710872963, 90),
	(27, 2, 1.049956710872963, 91),
	(27, 2, 1.049956710872963, 92),
	(27, 2, 1.049956710872963, 93),
	(27, 2, 1.049956710872963, 94),
	(27, 2, 1.049956710872963, 95),
	(27, 2, 1.049956710872963, 96),
	(27, 2, 1.049956710872963, 97),
	(27, 2, 1.049956710872963, 98),
	(27, 2, 1.049956710872963, 99),
	(27, 2, 1.049956710872963, 100),
	(27, 2, 1.049956710872963, 101),
	(27, 2, 1.049956710872963, 102),
	(27, 2, 1.049956710872963, 103),
	(27, 2, 1.049956710872963, 104),
	(27, 2, 1.049956710872963, 105),
	(27, 2, 1.049956710872963, 106),
	(27, 2, 1.049956710872963, 107),
	(27, 2, 1.049956710872963, 108),
	(27, 2, 1.049956710872963, 109),
	(27, 2, 1.049956710872963, 110),
	(27, 2, 1.049956710872963, 111),
	(27, 2, 1.049956710872963, 112),
	(27, 2, 1.049956710872963, 113),
	(27, 2, 1.049956710872963, 114),
	(27, 2, 1.049956710872963, 115),
	(27, 2, 1.049956710872963, 116),
	(27, 2, 1.049956710872963, 117),
	(27, 2, 1.049956710872963, 118),
	(27, 2, 1.049956710872963, 119),
	(27, 2, 1.049956710872963, 120),
	(27, 2, 1.049956710872963, 121),
	(27, 2, 1.049956710872963, 122),
	(27, 2, 1.049956710872963, 123),
	(27, 2, 1.049956710872963, 124),
	(27, 2, 1.049956710872963, 125),
	(27, 2, 1.049956710872963, 126),
	(27, 2, 1.049956710872963, 127),
	(27, 2, 1.049956710872963, 128),
	(27, 2, 1.049956710872963, 129),
	(27, 2, 1.049956710872963, 130),
	(27, 2, 1.049956710872963, 131),
	(27, 2, 1.049956710872963, 132),
	(27, 2, 1.049956710872963, 133),
	(27, 2, 1.049956710872963, 134),
	(27, 2, 1.049956710872963, 135),
	(27, 2, 1.049956710872963, 136),
	(27, 2, 1.049956710872963, 137),
	(27, 2, 1.049956710872963, 138),
	(27, 2, 1.049956710872963, 139),
	(27, 2, 1.049956710872963, 140),
	(27, 2, 1.049956710872963, 141),
	(27, 2, 1.049956710872963, 142),
	(27, 2, 1.049956710872963, 143),
	(27, 2, 1.049956710872963, 144),
	(27, 2, 1.049956710872963, 145),
	(27, 2, 1.049956710872963, 146),
	(27, 2, 1.049956710872963, 147),
	(27, 2, 1.049956710872963, 148),
	(27, 2, 1.049956710872963, 149),
	(27, 2, 1.049956710872963, 150),
	(27, 2, 1.049956710872963, 151),
	(27, 2, 1.049956710872963, 152),
	(27, 2, 1.049956710872963, 153),
	(27, 2, 1.049956710872963, 154),
	(27, 2, 1.049956710872963, 155),
	(27, 2, 1.049956710872963, 156),
	(27, 2, 1.049956710872963, 157),
	(27, 2, 1.049956710872963, 158),
	(27, 2, 1.049956710872963, 159),
	(27, 2, 1.049956710872963, 160),
	(27, 2, 1.049956710872963, 161),
	(27, 2, 1.049956710872963, 162),
	(27, 2, 1.049956710872963, 163),
	(27, 2, 1.049956710872963, 164),
	(27, 2, 1.049956710872963, 165),
	(27, 2, 1.049956710872963, 166),
	(27, 2, 1.049956710872963, 167),
	(27, 2, 1.049956710872963, 168),
	(27, 2, 1.049956710872963, 169),
	(27, 2, 1.049956710872963, 170),
	(27, 2, 1.049956710872963, 171),
	(27, 2, 1.049956710872963, 172),
	(27, 2, 1.049956710872963, 173),
	(27, 2, 1.049956710872963, 174),
	(27, 2, 1.049956710872963, 175),
	(27, 2, 1.049956710872963, 176),
	(27, 2, 1.049956710872963, 177),
	(27, 2, 1.049956710872963, 178),
	(27, 2, 1.049956710872963, 179),
	(27, 2, 1.049956710872963, 180),
	(27, 2, 1.049956710872963, 181),
	(27, 2, 1.049956710872963, 182),
	(27, 2, 1.049956710872963, 183),
	(27, 2, 1.049956710872963, 184),
	(27, 2, 1.049956710872963, 185),
	(27, 2, 1.049956710872963, 186),
	(27, 2, 1.049956710872963, 187),
	(27, 1, 0.5502570068202104, 188),
	(27, 3, 1.5496564149257157, 189),
	(27, 2, 1.049956710872963, 190),
	(27, 2, 1.049956710872963, 191),
	(27, 2, 1.049956710872963, 192),
	(27, 2, 1.049956710872963, 193),
	(27, 2, 1.049956710872963, 194),
	(27, 2, 1.049956710872963, 195),
	(27, 2, 1.049956710872963, 196),
	(27, 2, 1.049956710872963, 197),
	(27, 2, 1.049956710872963, 198),
	(27, 2, 1.049956710872963, 199),
	(27, 2, 1.049956710872963, 200),
	(27, 2, 1.049956710872963, 201),
	(27, 2, 1.049956710872963, 202),
	(27, 2, 1.049956710872963, 203),
	(27, 2, 1.049956710872963, 204),
	(27, 2, 1.049956710872963, 205),
	(27, 2, 1.049956710872963, 206),
	(27, 2, 1.049956710872963, 207),
	(27, 2, 1.049956710872963, 208),
	(27, 2, 1.049956710872963, 209),
	(27, 2, 1.049956710872963, 210),
	(27, 2, 1.049956710872963, 211),
	(27, 2, 1.049956710872963, 212),
	(27, 2, 1.049956710872963, 213),
	(27, 2, 1.049956710872963, 214),
	(27, 2, 1.049956710872963, 215),
	(27, 2, 1.049956710872963, 216),
	(27, 2, 1.049956710872963, 217),
	(27, 2, 1.049956710872963, 218),
	(27, 2, 1.049956710872963, 219),
	(27, 2, 1.049956710872963, 220),
	(27, 2, 1.049956710872963, 221),
	(27, 2, 1.049956710872963, 222),
	(27, 2, 1.049956710872963, 223),
	(27, 2, 1.049956710872963, 224),
	(27, 2, 1.049956710872963, 225),
	(27, 2, 1.049956710872963, 226),
	(27, 2, 1.049956710872963, 227),
	(27, 2, 1.049956710872963, 228),
	(27, 2, 1.049956710872963, 229),
	(27, 2, 1.049956710872963, 230),
	(27, 2, 1.049956710872963, 231),
	(27, 2, 1.049956710872963, 232),
	(27, 2, 1.049956710872963, 233),
	(27, 2, 1.049956710872963, 234),
	(27, 2, 1.049956710872963, 235),
	(27, 2, 1.049956710872963, 236),
	(27, 2, 1.049956710872963, 237),
	(27, 2, 1.049956710872963, 238),
	(27, 2, 1.049956710872963, 239),
	(27, 2, 1.049956710872963, 240),
	(27, 2, 1.049956710872963, 241),
	(27, 2, 1.049956710872963, 242),
	(27, 2, 1.049956710872963, 243),
	(27, 2, 1.049956710872963, 244),
	(27, 2, 1.049956710872963, 245),
	(27, 2, 1.049956710872963, 246),
	(27, 2, 1.049956710872963, 247),
	(27, 2, 1.049956710872963, 248),
	(27, 2, 1.049956710872963, 249),
	(27, 2, 1.049956710872963, 250),
	(27, 2, 1.049956710872963, 251),
	(27, 2, 1.049956710872963, 252),
	(27, 2, 1.049956710872963, 253),
	(27, 2, 1.049956710872963, 254),
	(27, 2, 1.049956710872963, 255),
	(27, 2, 1.049956710872963, 256),
	(27, 2, 1.049956710872963, 257),
	(27, 2, 1.049956710872963, 258),
	(27, 2, 1.049956710872963, 259),
	(27, 2, 1.049956710872963, 260),
	(27, 2, 1.049956710872963, 261),
	(27, 2, 1.049956710872963, 262),
	(27, 2, 1.049956710872963, 263),
	(27, 2, 1.049956710872963, 264),
	(27, 2, 1.049956710872963, 265),
	(27, 2, 1.049956710872963, 266),
	(27, 2, 1.049956710872963, 267),
	(27, 2, 1.049956710872963, 268),
	(27, 2, 1.049956710872963, 269),
	(27, 2, 1.049956710872963, 270),
	(27, 2, 1.049956710872963, 271),
	(27, 2, 1.049956710872963, 272),
	(27, 2, 1.049956710872963, 273),
	(27, 2, 1.049956710872963, 274),
	(27, 2, 1.049956710872963, 275),
	(27, 2, 1.049956710872963, 276),
	(27, 2, 1.049956710872963, 277),
	(27, 2, 1.049956710872963, 278),
	(27, 2, 1.049956710872963, 279),
	(27, 2, 1.049956710872963, 280),
	(27, 2, 1.049956710872963, 281),
	(27, 2, 1.049956710872963, 282),
	(27, 2, 1.049956710872963, 283),
	(27, 2, 1.049956710872963, 284),
	(27, 2, 1.049956710872963, 285),
	(27, 2, 1.049956710872963, 286),
	(27, 2, 1.049956710872963, 287),
	(27, 2, 1.049956710872963, 288),
	(27, 2, 1.049956710872963, 289),
	(27, 2, 1.049956710872963, 290),
	(27, 2, 1.049956710872963, 291),
	(27, 2, 1.049956710872963, 292),
	(27, 2, 1.049956710872963, 293),
	(27, 2, 1.049956710872963, 294),
	(27, 2, 1.049956710872963, 295),
	(27, 2, 1.049956710872963, 296),
	(27, 2, 1.049956710872963, 297),
	(27, 2, 1.049956710872963, 298),
	(27, 2, 1.049956710872963, 299),
	(27, 2, 1.049956710872963, 300),
	(27, 2, 1.049956710872963, 301),
	(27, 2, 1.049956710872963, 302),
	(27, 2, 1.049956710872963, 303),
	(27, 2, 1.049956710872963, 304),
	(27, 2, 1.049956710872963, 305),
	(27, 2, 1.049956710872963, 306),
	(27, 2, 1.049956710872963, 307),
	(27, 2, 1.049956710872963, 308),
	(27, 2, 1.049956710872963, 309),
	(27, 2, 1.049956710872963, 310),
	(27, 2, 1.049956710872963, 311),
	(27, 2, 1.049956710872963, 312),
	(27, 2, 1.049956710872963, 313),
	(27, 2, 1.049956710872963, 314),
	(27, 2, 1.049956710872963, 315),
	(27, 2, 1.049956710872963, 316),
	(27, 2, 1.049956710872963, 317),
	(27, 2, 1.049956710872963, 318),
	(27, 2, 1.049956710872963, 319),
	(27, 2, 1.049956710872963, 320),
	(27, 2, 1.049956710872963, 321),
	(27, 2, 1.049956710872963, 322),
	(27, 2, 1.049956710872963, 323),
	(27, 2, 1.049956710872963, 324),
	(27, 2, 1.049956710872963, 325),
	(27, 2, 1.049956710872963, 326),
	(27, 2, 1.049956710872963, 327),
	(27, 2, 1.049956710872963, 328),
	(27, 2, 1.049956710872963, 329),
	(27, 2, 1.049956710872963, 330),
	(27, 2, 1.049956710872963, 331),
	(27, 2, 1.049956710872963, 332),
	(27, 2, 1.049956710872963, 333),
	(27, 2, 1.049956710872963, 334),
	(27, 2, 1.049956710872963, 335),
	(27, 2, 1.049956710872963, 336),
	(27, 2, 1.049956710872963, 337),
	(27, 2, 1.049956710872963, 338),
	(27, 2, 1.049956710872963, 339),
	(27, 2, 1.049956710872963, 340),
	(27, 2, 1.049956710872963, 341),
	(27, 2, 1.049956710872963, 342),
	(27, 2, 1.049956710872963, 343),
	(27, 2, 1.049956710872963, 344),
	(27, 2, 1.049956710872963, 345),
	(27, 2, 1.049956710872963, 346),
	(27, 2, 1.049956710872963, 347),
	(27, 2, 1.049956710872963, 348),
	(27, 2, 1.049956710872963, 349),
	(27, 2, 1.049956710872963, 350),
	(27, 2, 1.049956710872963, 351),
	(27, 2, 1.049956710872963, 352),
	(27, 2, 1.049956710872963, 353),
	(27, 2, 1.049956710872963, 354),
	(27, 2, 1.049956710872963, 355),
	(27, 2, 1.049956710872963, 356),
	(27, 2, 1.049956710872963, 357),
	(27, 2, 1.049956710872963, 358),
	(27, 2, 1.049956710872963, 359),
	(27, 2, 1.049956710872963, 360),
	(27, 2, 1.049956710872963, 361),
	(27, 2, 1.049956710872963, 362),
	(27, 2, 1.049956710872963, 363),
	(27, 2, 1.049956710872963, 364),
	(27, 2, 1.049956710872963, 365),
	(27, 2, 1.049956710872963, 366),
	(27, 2, 1.049956710872963, 367),
	(27, 2, 1.049956710872963, 368),
	(27, 2, 1.049956710872963, 369),
	(27, 2, 1.049956710872963, 370),
	(27, 2, 1.049956710872963, 371),
	(27, 2, 1.049956710872963, 372),
	(27, 2, 1.049956710872963, 373),
	(27, 2, 1.049956710872963, 374),
	(27, 2, 1.049956710872963, 375),
	(27, 2, 1.049956710872963, 376),
	(27, 2, 1.049956710872963, 377),
	(27, 2, 1.049956710872963, 378),
	(27, 2, 1.049956710872963, 379),
	(27, 2, 1.049956710872963, 380),
	(27, 2, 1.049956710872963, 381),
	(27, 2, 1.049956710872963, 382),
	(27, 2, 1.049956710872963, 383),
	(27, 2, 1.049956710872963, 384),
	(27, 2, 1.049956710872963, 385),
	(27, 2, 1.049956710872963, 386),
	(27, 2, 1.049956710872963, 387),
	(27, 2, 1.049956710872963, 388),
	(27, 2, 1.049956710872963, 389),
	(27, 2, 1.049956710872963, 390),
	(27, 2, 1.049956710872963, 391),
	(27, 2, 1.049956710872963, 392),
	(27, 2, 1.049956710872963, 393),
	(27, 2, 1.049956710872963, 394),
	(27, 2, 1.049956710872963, 395),
	(27, 2, 1.049956710872963, 396),
	(27, 2, 1.049956710872963, 397),
	(27, 2, 1.049956710872963, 398),
	(27, 2, 1.049956710872963, 399),
	(27, 2, 1.049956710872963, 400),
	(27, 2, 1.049956710872963, 401),
	(27, 2, 1.049956710872963, 402),
	(27, 2, 1.049956710872963, 403),
	(27, 2, 1.049956710872963, 404),
	(27, 2, 1.049956710872963, 405),
	(27, 2, 1.049956710872963, 406),
	(27, 2, 1.049956710872963, 407),
	(27, 2, 1.049956710872963, 408),
	(27, 2, 1.049956710872963, 409),
	(27, 2, 1.049956710872963, 410),
	(27, 2, 1.049956710872963, 411),
	(27, 2, 1.049956710872963, 412),
	(27, 2, 1.049956710872963, 413),
	(27, 2, 1.049956710872963, 414),
	(27, 2, 1.049956710872963, 415),
	(27, 2, 1.049956710872963, 416),
	(27, 2, 1.049956710872963, 417),
	(27, 2, 1.049956710872963, 418),
	(27, 2, 1.049956710872963, 419),
	(27, 2, 1.049956710872963, 420),
	(27, 2, 1.049956710872963, 421),
	(27, 2, 1.049956710872963, 422),
	(27, 2, 1.049956710872963, 423),
	(27, 2, 1.049956710872963, 424),
	(27, 2, 1.049956710872963, 425),
	(27, 2, 1.049956710872963, 426),
	(27, 2, 1.049956710872963, 427),
	(27, 2, 1.049956710872963, 428),
	(27, 2, 1.049956710872963, 429),
	(27, 2, 1.049956710872963, 430),
	(27, 2, 1.049956710872963, 431),
	(27, 2, 1.049956710872963, 432),
	(27, 2, 1.049956710872963, 433),
	(27, 2, 1.049956710872963, 434),
	(27, 2, 1.049956710872963, 435),
	(27, 2, 1.049956710872963, 436),
	(27, 2, 1.049956710872963, 437),
	(27, 2, 1.049956710872963, 438),
	(27, 2, 1.049956710872963, 439),
	(27, 2, 1.049956710872963, 440),
	(27, 2, 1.049956710872963, 441),
	(27, 2, 1.049956710872963, 442),
	(27, 2, 1.049956710872963, 443),
	(27, 2, 1.049956710872963, 444),
	(27, 2, 1.049956710872963, 445),
	(27, 2, 1.049956710872963, 446),
	(27, 2, 1.049956710872963, 447),
	(27, 2, 1.049956710872963, 448),
	(27, 2, 1.049956710872963, 449),
	(27, 2, 1.049956710872963, 450),
	(27, 2, 1.049956710872963, 451),
	(27, 2, 1.049956710872963, 452),
	(27, 2, 1.049956710872963, 453),
	(27, 2, 1.049956710872963, 454),
	(27, 2, 1.049956710872963, 455),
	(27, 2, 1.049956710872963, 456),
	(27, 2, 1.049956710872963, 457),
	(27, 2, 1.049956710872963, 458),
	(27, 2, 1.049956710872963, 459),
	(27, 2, 1.049956710872963, 460),
	(27, 2, 1.049956710872963, 461),
	(27, 2, 1.049956710872963, 462),
	(27, 2, 1.049956710872963, 463),
	(27, 2, 1.049956710872963, 464),
	(27, 2, 1.049956710872963, 465),
	(27, 2, 1.049956710872963, 466),
	(27, 2, 1.049956710872963, 467),
	(27, 2, 1.049956710872963, 468),
	(27, 2, 1.049956710872963, 469),
	(27, 2, 1.049956710872963, 470),
	(27, 2, 1.049956710872963, 471),
	(27, 2, 1.049956710872963, 472),
	(27, 2, 1.049956710872963, 473),
	(27, 2, 1.049956710872963, 474),
	(27, 2, 1.049956710872963, 475),
	(27, 2, 1.049956710872963, 476),
	(27, 2, 1.049956710872963, 477),
	(27, 2, 1.049956710872963, 478),
	(27, 2, 1.049956710872963, 479),
	(27, 2, 1.049956710872963, 480),
	(27, 2, 1.049956710872963, 481),
	(27, 2, 1.049956710872963, 482),
	(27, 2, 1.049956710872963, 483),
	(27, 2, 1.049956710872963, 484),
	(27, 2, 1.049956710872963, 485),
	(27, 2, 1.049956710872963, 486),
	(27, 2, 1.049956710872963, 487),
	(27, 2, 1.049956710872963, 488),
	(27, 2, 1.049956710872963, 489),
	(27, 2, 1.049956710872963, 490),
	(27, 2, 1.049956710872963, 491),
	(27, 2, 1.049956710872963, 492),
	(27, 2, 1.049956710872963, 493),
	(27, 2, 1.049956710872963, 494),
	(27, 2, 1.049956710872963, 495),
	(27, 2, 1.049956710872963, 496),
	(27, 2, 1.049956710872963, 497),
	(27, 2, 1.049956710872963, 498),
	(27, 2, 1.049956710872963, 499),
	(27, 2, 1.049956710872963, 500),
	(27, 2, 1.049956710872963, 501),
	(27, 2, 1.049956710872963, 502),
	(27, 2, 1.049956710872963, 503),
	(27, 2, 1.049956710872963, 504),
	(27, 2, 1.049956710872963, 505),
	(27, 2, 1.049956710872963, 506),
	(27, 2, 1.049956710872963, 507),
	(27, 2, 1.049956710872963, 508),
	(27, 2, 1.049956710872963, 509),
	(27, 2, 1.049956710872963, 510),
	(27, 2, 1.049956710872963, 511),
	(27, 2, 1.049956710872963, 512),
	(27, 2, 1.049956710872963, 513),
	(27, 2, 1.049956710872963, 514),
	(27, 2, 1.049956710872963, 515),
	(27, 2, 1.049956710872963, 516),
	(27, 2, 1.049956710872963, 517),
	(27, 2, 1.049956710872963, 518),
	(27, 2, 1.049956710872963, 519),
	(27, 2, 1.049956710872963, 520),
	(27, 2, 1.049956710872963, 521),
	(27, 2, 1.049956710872963, 522),
	(27, 2, 1.049956710872963, 523),
	(27, 2, 1.049956710872963, 524),
	(27, 2, 1.049956710872963, 525),
	(27, 2, 1.049956710872963, 526),
	(27, 2, 1.049956710872963, 527),
	(27, 2, 1.049956710872963, 528),
	(27, 2, 1.049956710872963, 529),
	(27, 2, 1.049956710872963, 530),
	(27, 2, 1.049956710872963, 531),
	(27, 2, 1.049956710872963, 532),
	(27, 2, 1.049956710872963, 533),
	(27, 2, 1.049956710872963, 534),
	(27, 2, 1.049956710872963, 535),
	(27, 2, 1.049956710872963, 536),
	(27, 2, 1.049956710872963, 537),
	(27, 2, 1.049956710872963, 538),
	(27, 2, 1.049956710872963, 539),
	(27, 2, 1.049956710872963, 540),
	(27, 2, 1.049956710872963, 541),
	(27, 2, 1.049956710872963, 542),
	(27, 2, 1.049956710872963, 543),
	(27, 2, 1.049956710872963, 544),
	(27, 2, 1.049956710872963, 545),
	(27, 2, 1.049956710872963, 546),
	(27, 2, 1.049956710872963, 547),
	(27, 2, 1.049956710872963, 548),
	(27, 2, 1.049956710872963, 549),
	(27, 2, 1.049956710872963, 550),
	(27, 2, 1.049956710872963, 551),
	(27, 1, 0.5502570068202104, 552),
	(27, 3, 1.5496564149257157, 553),
	(27, 2, 1.049956710872963, 554),
	(27, 2, 1.049956710872963, 555),
	(27, 2, 1.049956710872963, 556),
	(27, 2, 1.049956710872963, 557),
	(27, 2, 1.049956710872963, 558),
	(27, 2, 1.049956710872963, 559),
	(27, 2, 1.049956710872963, 560),
	(27, 2, 1.049956710872963, 561),
	(27, 2, 1.049956710872963, 562),
	(27, 2, 1.049956710872963, 563),
	(27, 2, 1.049956710872963, 564),
	(27, 2, 1.049956710872963, 565),
	(27, 2, 1.049956710872963, 566),
	(27, 2, 1.049956710872963, 567),
	(27, 2, 1.049956710872963, 568),
	(27, 2, 1.049956710872963, 569),
	(27, 2, 1.049956710872963, 570),
	(27, 2, 1.049956710872963, 571),
	(27, 2, 1.049956710872963, 572),
	(27, 2, 1.049956710872963, 573),
	(27, 2, 1.049956710872963, 574),
	(27, 2, 1.049956710872963, 575),
	(27, 2, 1.049956710872963, 576),
	(27, 2, 1.049956710872963, 577),
	(27, 2, 1.049956710872963, 578),
	(27, 2, 1.049956710872963, 579),
	(27, 2, 1.049956710872963, 580),
	(27, 2, 1.049956710872963, 581),
	(27, 2, 1.049956710872963, 582),
	(27, 2, 1.049956710872963, 583),
	(27, 2, 1.049956710872963, 584),
	(27, 2, 1.049956710872963, 585),
	(27, 2, 1.049956710872963, 586),
	(27, 2, 1.049956710872963, 587),
	(27, 2, 1.049956710872963, 588),
	(27, 2, 1.049956710872963, 589),
	(27, 2, 1.049956710872963, 590),
	(27, 2, 1.049956710872963, 591),
	(27, 2, 1.049956710872963, 592),
	(27, 2, 1.049956710872963, 593),
	(27, 2, 1.049956710872963, 594),
	(27, 2, 1.049956710872963, 595),
	(27, 2, 1.049956710872963, 596),
	(27, 2, 1.049956710872963, 597),
	(27, 2, 1.049956710872963, 598),
	(27, 2, 1.049956710872963, 599),
	(27, 2, 1.049956710872963, 600),
	(27, 2, 1.049956710872963, 601),
	(27, 2, 1.049956710872963, 602),
	(27, 2, 1.049956710872963, 603),
	(27, 2, 1.049956710872963, 604),
	(27, 2, 1.049956710872963, 605),
	(27, 2, 1.049956710872963, 606),
	(27, 2, 1.049956710872963, 607),
	(27, 2, 1.049956710872963, 608),
	(27, 2, 1.049956710872963, 609),
	(27, 2, 1.049956710872963, 610),
	(27, 2, 1.049956710872963, 611),
	(27, 2, 1.049956710872963, 612),
	(27, 2, 1.049956710872963, 613),
	(27, 2, 1.049956710872963, 614),
	(27, 2, 1.049956710872963, 615),
	(27, 2, 1.049956710872963, 616),
	(27, 2, 1.049956710872963, 617),
	(27, 2, 1.049956710872963, 618),
	(27, 2, 1.049956710872963, 619),
	(27, 2, 1.049956710872963, 620),
	(27, 2, 1.049956710872963, 621),
	(27, 2, 1.049956710872963, 622),
	(27, 2, 1.049956710872963, 623),
	(27, 2, 1.049956710872963, 624),
	(27, 2, 1.049956710872963, 625),
	(27, 2, 1.049956710872963, 626),
	(27, 2, 1.049956710872963, 627),
	(27, 2, 1.049956710872963, 628),
	(27, 2, 1.049956710872963, 629),
	(27, 2, 1.049956710872963, 630),
	(27, 2, 1.049956710872963, 631),
	(27, 2, 1.049956710872963, 632),
	(27, 2, 1.049956710872963, 633),
	(27, 2, 1.049956710872963, 634),
	(27, 2, 1.049956710872963, 635),
	(27, 2, 1.049956710872963, 636),
	(27, 2, 1.049956710872963, 637),
	(27, 2, 1.049956710872963, 638),
	(27, 2, 1.049956710872963, 639),
	(27, 2, 1.049956710872963, 640),
	(27, 2, 1.049956710872963, 641),
	(27, 2, 1.049956710872963, 642),
	(27, 2, 1.049956710872963, 643),
	(27, 2, 1.049956710872963, 644),
	(27, 2, 1.049956710872963, 645),
	(27, 2, 1.049956710872963, 646),
	(27, 2, 1.049956710872963, 647),
	(27, 2, 1.049956710872963, 648),
	(27, 2, 1.049956710872963, 649),
	(27, 2, 1.049956710872963, 650),
	(27, 2, 1.049956710872963, 651),
	(27, 2, 1.049956710872963, 652),
	(27, 2, 1.049956710872963, 653),
	(27, 2, 1.049956710872963, 654),
	(27, 2, 1.049956710872963, 655),
	(27, 2, 1.049956710872963, 656),
	(27, 2, 1.049956710872963, 657),
	(27, 2, 1.049956710872963, 658),
	(27, 2, 1.049956710872963, 659),
	(27, 2, 1.049956710872963, 660),
	(27, 2, 1.049956710872963, 661),
	(27, 2, 1.049956710872963, 662),
	(27, 2, 1.049956710872963, 663),
	(27, 2, 1.049956710872963, 664),
	(27, 2, 1.049956710872963, 665),
	(27, 2, 1.049956710872963, 666),
	(27, 2, 1.049956710872963, 667),
	(27, 2, 1.049956710872963, 668),
	(27, 2, 1.049956710872963, 669),
	(27, 2, 1.049956710872963, 670),
	(27, 2, 1.049956710872963, 671),
	(27, 2, 1.049956710872963, 672),
	(27, 2, 1.049956710872963, 673),
	(27, 2, 1.049956710872963, 674),
	(27, 2, 1.049956710872963, 675),
	(27, 2, 1.049956710872963, 676),
	(27, 2, 1.049956710872963, 677),
	(27, 2, 1.049956710872963, 678),
	(27, 2, 1.049956710872963, 679),
	(27, 2, 1.049956710872963, 680),
	(27, 2, 1.049956710872963, 681),
	(27, 2, 1.049956710872963, 682),
	(27, 2, 1.049956710872963, 683),
	(27, 2, 1.049956710872963, 684),
	(27, 2, 1.049956710872963, 685),
	(27, 2, 1.049956710872963, 686),
	(27, 2, 1.049956710872963, 687),
	(27, 2, 1.049956710872963, 688),
	(27, 2, 1.049956710872963, 689),
	(27, 2, 1.049956710872963, 690),
	(27, 2, 1.049956710872963, 691),
	(27, 2, 1.049956710872963, 692),
	(27, 2, 1.049956710872963, 693),
	(27, 2, 1.049956710872963, 694),
	(27, 2, 1.049956710872963, 695),
	(27, 2, 1.049956710872963, 696),
	(27, 2, 1.049956710872963, 697),
	(27, 2, 1.049956710872963, 698),
	(27, 2, 1.049956710872963, 699),
	(27, 2, 1.049956710872963, 700),
	(27, 2, 1.049956710872963, 701),
	(27, 2, 1.049956710872963, 702),
	(27, 2, 1.049956710872963, 703),
	(27, 2, 1.049956710872963, 704),
	(27, 2, 1.049956710872963, 705),
	(27, 2, 1.049956710872963, 706),
	(27, 2, 1.049956710872963, 707),
	(27, 2, 1.049956710872963, 708),
	(27, 2, 1.049956710872963, 709),
	(27, 2, 1.049956710872963, 710),
	(27, 2, 1.049956710872963, 711),
	(27, 2, 1.049956710872963, 712),
	(27, 2, 1.049956710872963, 713),
	(27, 2, 1.049956710872963, 714),
	(27, 2, 1.049956710872963, 715),
	(27, 2, 1.049956710872963, 716),
	(27, 2, 1.049956710872963, 717),
	(27, 2, 1.049956710872963, 718),
	(27, 2, 1.049956710872963, 719),
	(27, 2, 1.049956710872963, 720),
	(27, 2, 1.049956710872963, 721),
	(27, 2, 1.049956710872963, 722),
	(27, 2, 1.049956710872963, 723),
	(27, 2, 1.049956710872963, 724),
	(27, 2, 1.049956710872963, 725),
	(27, 2, 1.049956710872963, 726),
	(27, 2, 1.049956710872963, 727),
	(27, 2, 1.049956710872963, 728),
	(27, 2, 1.049956710872963, 729),
	(27, 2, 1.049956710872963, 730),
	(27, 2, 1.049956710872963, 731),
	(27, 2, 1.049956710872963, 732),
	(27, 2, 1.049956710872963, 733),
	(27, 2, 1.049956710872963, 734),
	(27, 2, 1.049956710872963, 735),
	(27, 2, 1.049956710872963, 736),
	(27, 2, 1.049956710872963, 737),
	(27, 2, 1.049956710872963, 738),
	(27, 2, 1.049956710872963, 739),
	(27, 2, 1.049956710872963, 740),
	(27, 2, 1.049956710872963, 741),
	(27, 2, 1.049956710872963, 742),
	(27, 2, 1.049956710872963, 743),
	(27, 2, 1.049956710872963, 744),
	(27, 2, 1.049956710872963, 745),
	(27, 2, 1.049956710872963, 746),
	(27, 2, 1.049956710872963, 747),
	(27, 2, 1.049956710872963, 748),
	(27, 2, 1.049956710872963, 749),
	(27, 2, 1.049956710872963, 750),
	(27, 2, 1.049956710872963, 751),
	(27, 2, 1.049956710872963, 752),
	(27, 2, 1.049956710872963, 753),
	(27, 2, 1.049956710872963, 754),
	(27, 2, 1.049956710872963, 755),
	(27, 2, 1.049956710872963, 756),
	(27, 2, 1.049956710872963, 757),
	(27, 2, 1.049956710872963, 758),
	(27, 2, 1.049956710872963, 759),
	(27, 2, 1.049956710872963, 760),
	(27, 2, 1.049956710872963, 761),
	(27, 2, 1.049956710872963, 762),
	(27, 2, 1.049956710872963, 763),
	(27, 2, 1.049956710872963, 764),
	(27, 2, 1.049956710872963, 765),
	(27, 2, 1.049956710872963, 766),
	(27, 2, 1.049956710872963, 767),
	(27, 2, 1.049956710872963, 768),
	(27, 2, 1.049956710872963, 769),
	(27, 2, 1.049956710872963, 770),
	(27, 2, 1.049956710872963, 771),
	(27, 2, 1.049956710872963, 772),
	(27, 2, 1.049956710872963, 773),
	(27, 2, 1.049956710872963, 774),
	(27, 2, 1.049956710872963, 775),
	(27, 2, 1.049956710872963, 776),
	(27, 2, 1.049956710872963, 777),
	(27, 2, 1.049956710872963, 778),
	(27, 2, 1.049956710872963, 779),
	(27, 2, 1.049956710872963, 780),
	(27, 2, 1.049956710872963, 781),
	(27, 2, 1.049956710872963, 782),
	(27, 2, 1.049956710872963, 783),
	(27, 2, 1.049956710872963, 784),
	(27, 2, 1.049956710872963, 785),
	(27, 2, 1.049956710872963, 786),
	(27, 2, 1.049956710872963, 787),
	(27, 2, 1.049956710872963, 788),
	(27, 2, 1.049956710872963, 789),
	(27, 2, 1.049956710872963, 790),
	(27, 2, 1.049956710872963, 791),
	(27, 2, 1.049956710872963, 792),
	(27, 2, 1.049956710872963, 793),
	(27, 2, 1.049956710872963, 794),
	(27, 2, 1.049956710872963, 795),
	(27, 2, 1.049956710872963, 796),
	(27, 2, 1.049956710872963, 797),
	(27, 2, 1.049956710872963, 798),
	(27, 2, 1.049956710872963, 799),
	(27, 2, 1.049956710872963, 800),
	(27, 2, 1.049956710872963, 801),
	(27, 2, 1.049956710872963, 802),
	(27, 2, 1.049956710872963, 803),
	(27, 2, 1.049956710872963, 804),
	(27, 2, 1.049956710872963, 805),
	(27, 2, 1.049956710872963, 806),
	(27, 2, 1.049956710872963, 807),
	(27, 2, 1.049956710872963, 808),
	(27, 2, 1.049956710872963, 809),
	(27, 2, 1.049956710872963, 810),
	(27, 2, 1.049956710872963, 811),
	(27, 2, 1.049956710872963, 812),
	(27, 2, 1.049956710872963, 813),
	(27, 2, 1.049956710872963, 814),
	(27, 2, 1.049956710872963, 815),
	(27, 2, 1.049956710872963, 816),
	(27, 2, 1.049956710872963, 817),
	(27, 2, 1.049956710872963, 818),
	(27, 2, 1.049956710872963, 819),
	(27, 2, 1.049956710872963, 820),
	(27, 2, 1.049956710872963, 821),
	(27, 2, 1.049956710872963, 822),
	(27, 2, 1.049956710872963, 823),
	(27, 2, 1.049956710872963, 824),
	(27, 2, 1.049956710872963, 825),
	(27, 2, 1.049956710872963, 826),
	(27, 2, 1.049956710872963, 827),
	(27, 2, 1.049956710872963, 828),
	(27, 2, 1.049956710872963, 829),
	(27, 2, 1.049956710872963, 830),
	(27, 2, 1.049956710872963, 831),
	(27, 2, 1.049956710872963, 832),
	(27, 2, 1.049956710872963, 833),
	(27, 2, 1.049956710872963, 834),
	(27, 2, 1.049956710872963, 835),
	(27, 2, 1.049956710872963, 836),
	(27, 2, 1.049956710872963, 837),
	(27, 2, 1.049956710872963, 838),
	(27, 2, 1.049956710872963, 839),
	(27, 1, 0.5502570068202104, 840),
	(27, 3, 1.5496564149257157, 841),
	(27, 2, 1.049956710872963, 842),
	(27, 2, 1.049956710872963, 843),
	(27, 2, 1.049956710872963, 844),
	(27, 2, 1.049956710872963, 845),
	(27, 1, 0.5502570068202104, 846),
	(27, 3, 1.5496564149257157, 847),
	(27, 2, 1.049956710872963, 848),
	(27, 2, 1.049956710872963, 849),
	(27, 2, 1.049956710872963, 850),
	(27, 2, 1.049956710872963, 851),
	(27, 2, 1.049956710872963, 852),
	(27, 2, 1.049956710872963, 853),
	(27, 2, 1.049956710872963, 854),
	(27, 2, 1.049956710872963, 855),
	(27, 2, 1.049956710872963, 856),
	(27, 2, 1.049956710872963, 857),
	(27, 2, 1.049956710872963, 858),
	(27, 2, 1.049956710872963, 859),
	(27, 2, 1.049956710872963, 860),
	(27, 2, 1.049956710872963, 861),
	(27, 2, 1.049956710872963, 862),
	(27, 2, 1.049956710872963, 863),
	(27, 2, 1.049956710872963, 864),
	(27, 2, 1.049956710872963, 865),
	(27, 2, 1.049956710872963, 866),
	(27, 2, 1.049956710872963, 867),
	(27, 2, 1.049956710872963, 868),
	(27, 2, 1.049956710872963, 869),
	(27, 2, 1.049956710872963, 870),
	(27, 2, 1.049956710872963, 871),
	(27, 2, 1.049956710872963, 872),
	(27, 2, 1.049956710872963, 873),
	(27, 2, 1.049956710872963, 874),
	(27, 2, 1.049956710872963, 875),
	(27, 2, 1.049956710872963, 876),
	(27, 2, 1.049956710872963, 877),
	(27, 2, 1.049956710872963, 878),
	(27, 2, 1.049956710872963, 879),
	(27, 2, 1.049956710872963, 880),
	(27, 2, 1.049956710872963, 881),
	(27, 2, 1.049956710872963, 882),
	(27, 2, 1.049956710872963, 883),
	(27, 2, 1.049956710872963, 884),
	(27, 2, 1.049956710872963, 885),
	(27, 2, 1.049956710872963, 886),
	(27, 2, 1.049956710872963, 887),
	(27, 2, 1.049956710872963, 888),
	(27, 2, 1.049956710872963, 889),
	(27, 2, 1.049956710872963, 890),
	(27, 2, 1.049956710872963, 891),
	(27, 2, 1.049956710872963, 892),
	(27, 2, 1.049956710872963, 893),
	(27, 2, 1.049956710872963, 894),
	(27, 2, 1.049956710872963, 895),
	(27, 2, 1.049956710872963, 896),
	(27, 2, 1.049956710872963, 897),
	(27, 2, 1.049956710872963, 898),
	(27, 2, 1.049956710872963, 899),
	(27, 2, 1.049956710872963, 900),
	(27, 2, 1.049956710872963, 901),
	(27, 2, 1.049956710872963, 902),
	(27, 2, 1.049956710872963, 903),
	(27, 2, 1.049956710872963, 904),
	(27, 2, 1.049956710872963, 905);
INSERT INTO perceptron.epochs VALUES
	(27, 2, 1.049956710872963, 906),
	(27, 2, 1.049956710872963, 907),
	(27, 2, 1.049956710872963, 908),
	(27, 2, 1.049956710872963, 909),
	(27, 2, 1.049956710872963, 910),
	(27, 2, 1.049956710872963, 911),
	(27, 2, 1.049956710872963, 912),
	(27, 2, 1.049956710872963, 913),
	(27, 2, 1.049956710872963, 914),
	(27, 2, 1.049956710872963, 915),
	(27, 2, 1.049956710872963, 916),
	(27, 2, 1.049956710872963, 917),
	(27, 2, 1.049956710872963, 918),
	(27, 2, 1.049956710872963, 919),
	(27, 2, 1.049956710872963, 920),
	(27, 2, 1.049956710872963, 921),
	(27, 2, 1.049956710872963, 922),
	(27, 2, 1.049956710872963, 923),
	(27, 2, 1.049956710872963, 924),
	(27, 2, 1.049956710872963, 925),
	(27, 2, 1.049956710872963, 926),
	(27, 2, 1.049956710872963, 927),
	(27, 2, 1.049956710872963, 928),
	(27, 2, 1.049956710872963, 929),
	(27, 2, 1.049956710872963, 930),
	(27, 2, 1.049956710872963, 931),
	(27, 2, 1.049956710872963, 932),
	(27, 2, 1.049956710872963, 933),
	(27, 2, 1.049956710872963, 934),
	(27, 2, 1.049956710872963, 935),
	(27, 2, 1.049956710872963, 936),
	(27, 2, 1.049956710872963, 937),
	(27, 2, 1.049956710872963, 938),
	(27, 2, 1.049956710872963, 939),
	(27, 2, 1.049956710872963, 940),
	(27, 2, 1.049956710872963, 941),
	(27, 2, 1.049956710872963, 942),
	(27, 2, 1.049956710872963, 943),
	(27, 2, 1.049956710872963, 944),
	(27, 2, 1.049956710872963, 945),
	(27, 2, 1.049956710872963, 946),
	(27, 2, 1.049956710872963, 947),
	(27, 2, 1.049956710872963, 948),
	(27, 2, 1.049956710872963, 949),
	(27, 2, 1.049956710872963, 950),
	(27, 2, 1.049956710872963, 951),
	(27, 2, 1.049956710872963, 952),
	(27, 2, 1.049956710872963, 953),
	(27, 2, 1.049956710872963, 954),
	(27, 2, 1.049956710872963, 955),
	(27, 2, 1.049956710872963, 956),
	(27, 2, 1.049956710872963, 957),
	(27, 2, 1.049956710872963, 958),
	(27, 2, 1.049956710872963, 959),
	(27, 2, 1.049956710872963, 960),
	(27, 1, 0.5502570068202104, 961),
	(27, 3, 1.5496564149257157, 962),
	(27, 2, 1.049956710872963, 963),
	(27, 2, 1.049956710872963, 964),
	(27, 2, 1.049956710872963, 965),
	(27, 2, 1.049956710872963, 966),
	(27, 2, 1.049956710872963, 967),
	(27, 2, 1.049956710872963, 968),
	(27, 2, 1.049956710872963, 969),
	(27, 2, 1.049956710872963, 970),
	(27, 2, 1.049956710872963, 971),
	(27, 2, 1.049956710872963, 972),
	(27, 2, 1.049956710872963, 973),
	(27, 2, 1.049956710872963, 974),
	(27, 2, 1.049956710872963, 975),
	(27, 2, 1.049956710872963, 976),
	(27, 2, 1.049956710872963, 977),
	(27, 2, 1.049956710872963, 978),
	(27, 2, 1.049956710872963, 979),
	(27, 2, 1.049956710872963, 980),
	(27, 2, 1.049956710872963, 981),
	(27, 2, 1.049956710872963, 982),
	(27, 2, 1.049956710872963, 983),
	(27, 2, 1.049956710872963, 984),
	(27, 2, 1.049956710872963, 985),
	(27, 2, 1.049956710872963, 986),
	(27, 2, 1.049956710872963, 987),
	(27, 2, 1.049956710872963, 988),
	(27, 2, 1.049956710872963, 989),
	(27, 2, 1.049956710872963, 990),
	(27, 2, 1.049956710872963, 991),
	(27, 2, 1.049956710872963, 992),
	(27, 2, 1.049956710872963, 993),
	(27, 2, 1.049956710872963, 994),
	(27, 2, 1.049956710872963, 995),
	(27, 2, 1.049956710872963, 996),
	(27, 2, 1.049956710872963, 997),
	(27, 2, 1.049956710872963, 998),
	(27, 2, 1.049956710872963, 999),
	(27, 2, 1.049956710872963, 1000),
	(27, 2, 1.049956710872963, 1001),
	(27, 2, 1.049956710872963, 1002),
	(27, 2, 1.049956710872963, 1003),
	(27, 2, 1.049956710872963, 1004),
	(27, 2, 1.049956710872963, 1005),
	(27, 2, 1.049956710872963, 1006),
	(27, 2, 1.049956710872963, 1007),
	(27, 2, 1.049956710872963, 1008),
	(27, 2, 1.049956710872963, 1009),
	(27, 2, 1.049956710872963, 1010),
	(27, 2, 1.049956710872963, 1011),
	(27, 2, 1.049956710872963, 1012),
	(27, 2, 1.049956710872963, 1013),
	(27, 2, 1.049956710872963, 1014),
	(27, 2, 1.049956710872963, 1015),
	(27, 2, 1.049956710872963, 1016),
	(27, 1, 0.5502570068202104, 1017),
	(27, 3, 1.5496564149257157, 1018),
	(27, 2, 1.049956710872963, 1019),
	(27, 2, 1.049956710872963, 1020),
	(27, 2, 1.049956710872963, 1021),
	(27, 2, 1.049956710872963, 1022),
	(27, 2, 1.049956710872963, 1023),
	(27, 2, 1.049956710872963, 1024),
	(27, 2, 1.049956710872963, 1025),
	(27, 2, 1.049956710872963, 1026),
	(27, 2, 1.049956710872963, 1027),
	(27, 2, 1.049956710872963, 1028),
	(27, 2, 1.049956710872963, 1029),
	(27, 2, 1.049956710872963, 1030),
	(27, 2, 1.049956710872963, 1031),
	(27, 2, 1.049956710872963, 1032),
	(27, 2, 1.049956710872963, 1033),
	(27, 1, 0.5502570068202104, 1034),
	(27, 3, 1.5496564149257157, 1035),
	(27, 2, 1.049956710872963, 1036),
	(27, 2, 1.049956710872963, 1037),
	(27, 2, 1.049956710872963, 1038),
	(27, 2, 1.049956710872963, 1039),
	(27, 2, 1.049956710872963, 1040),
	(27, 2, 1.049956710872963, 1041),
	(27, 2, 1.049956710872963, 1042),
	(27, 2, 1.049956710872963, 1043),
	(27, 2, 1.049956710872963, 1044),
	(27, 2, 1.049956710872963, 1045),
	(27, 2, 1.049956710872963, 1046),
	(27, 2, 1.049956710872963, 1047),
	(27, 2, 1.049956710872963, 1048),
	(27, 2, 1.049956710872963, 1049),
	(27, 2, 1.049956710872963, 1050),
	(27, 2, 1.049956710872963, 1051),
	(27, 2, 1.049956710872963, 1052),
	(27, 2, 1.049956710872963, 1053),
	(27, 2, 1.049956710872963, 1054),
	(27, 2, 1.049956710872963, 1055),
	(27, 2, 1.049956710872963, 1056),
	(27, 2, 1.049956710872963, 1057),
	(27, 2, 1.049956710872963, 1058),
	(27, 2, 1.049956710872963, 1059),
	(27, 2, 1.049956710872963, 1060),
	(27, 2, 1.049956710872963, 1061),
	(27, 2, 1.049956710872963, 1062),
	(27, 2, 1.049956710872963, 1063),
	(27, 2, 1.049956710872963, 1064),
	(27, 2, 1.049956710872963, 1065),
	(27, 2, 1.049956710872963, 1066),
	(27, 2, 1.049956710872963, 1067),
	(27, 2, 1.049956710872963, 1068),
	(27, 2, 1.049956710872963, 1069),
	(27, 2, 1.049956710872963, 1070),
	(27, 2, 1.049956710872963, 1071),
	(27, 2, 1.049956710872963, 1072),
	(27, 2, 1.049956710872963, 1073),
	(27, 2, 1.049956710872963, 1074),
	(27, 2, 1.049956710872963, 1075),
	(27, 2, 1.049956710872963, 1076),
	(27, 2, 1.049956710872963, 1077),
	(27, 2, 1.049956710872963, 1078),
	(27, 2, 1.049956710872963, 1079),
	(27, 2, 1.049956710872963, 1080),
	(27, 2, 1.049956710872963, 1081),
	(27, 2, 1.049956710872963, 1082),
	(27, 2, 1.049956710872963, 1083),
	(27, 2, 1.049956710872963, 1084),
	(27, 2, 1.049956710872963, 1085),
	(27, 2, 1.049956710872963, 1086),
	(27, 2, 1.049956710872963, 1087),
	(27, 2, 1.049956710872963, 1088),
	(27, 2, 1.049956710872963, 1089),
	(27, 2, 1.049956710872963, 1090),
	(27, 2, 1.049956710872963, 1091),
	(27, 2, 1.049956710872963, 1092),
	(27, 2, 1.049956710872963, 1093),
	(27, 2, 1.049956710872963, 1094),
	(27, 2, 1.049956710872963, 1095),
	(27, 2, 1.049956710872963, 1096),
	(27, 2, 1.049956710872963, 1097),
	(27, 2, 1.049956710872963, 1098),
	(27, 2, 1.049956710872963, 1099),
	(27, 2, 1.049956710872963, 1100),
	(27, 2, 1.049956710872963, 1101),
	(27, 2, 1.049956710872963, 1102),
	(27, 2, 1.049956710872963, 1103),
	(27, 2, 1.049956710872963, 1104),
	(27, 2, 1.049956710872963, 1105),
	(27, 2, 1.049956710872963, 1106),
	(27, 2, 1.049956710872963, 1107),
	(27, 2, 1.049956710872963, 1108),
	(27, 2, 1.049956710872963, 1109),
	(27, 2, 1.049956710872963, 1110),
	(27, 2, 1.049956710872963, 1111),
	(27, 2, 1.049956710872963, 1112),
	(27, 2, 1.049956710872963, 1113),
	(27, 2, 1.049956710872963, 1114),
	(27, 2, 1.049956710872963, 1115),
	(27, 2, 1.049956710872963, 1116),
	(27, 2, 1.049956710872963, 1117),
	(27, 2, 1.049956710872963, 1118),
	(27, 2, 1.049956710872963, 1119),
	(27, 2, 1.049956710872963, 1120),
	(27, 2, 1.049956710872963, 1121),
	(27, 2, 1.049956710872963, 1122),
	(27, 2, 1.049956710872963, 1123),
	(27, 2, 1.049956710872963, 1124),
	(27, 2, 1.049956710872963, 1125),
	(27, 2, 1.049956710872963, 1126),
	(27, 2, 1.049956710872963, 1127),
	(27, 2, 1.049956710872963, 1128),
	(27, 2, 1.049956710872963, 1129),
	(27, 2, 1.049956710872963, 1130),
	(27, 2, 1.049956710872963, 1131),
	(27, 2, 1.049956710872963, 1132),
	(27, 2, 1.049956710872963, 1133),
	(27, 2, 1.049956710872963, 1134),
	(27, 2, 1.049956710872963, 1135),
	(27, 2, 1.049956710872963, 1136),
	(27, 2, 1.049956710872963, 1137),
	(27, 2, 1.049956710872963, 1138),
	(27, 2, 1.049956710872963, 1139),
	(27, 2, 1.049956710872963, 1140),
	(27, 2, 1.049956710872963, 1141),
	(27, 2, 1.049956710872963, 1142),
	(27, 2, 1.049956710872963, 1143),
	(27, 2, 1.049956710872963, 1144),
	(27, 2, 1.049956710872963, 1145),
	(27, 2, 1.049956710872963, 1146),
	(27, 1, 0.5502570068202104, 1147),
	(27, 3, 1.5496564149257157, 1148),
	(27, 2, 1.049956710872963, 1149),
	(27, 2, 1.049956710872963, 1150),
	(27, 2, 1.049956710872963, 1151),
	(27, 2, 1.049956710872963, 1152),
	(27, 2, 1.049956710872963, 1153),
	(27, 2, 1.049956710872963, 1154),
	(27, 2, 1.049956710872963, 1155),
	(27, 2, 1.049956710872963, 1156),
	(27, 2, 1.049956710872963, 1157),
	(27, 2, 1.049956710872963, 1158),
	(27, 2, 1.049956710872963, 1159),
	(27, 2, 1.049956710872963, 1160),
	(27, 2, 1.049956710872963, 1161),
	(27, 2, 1.049956710872963, 1162),
	(27, 2, 1.049956710872963, 1163),
	(27, 2, 1.049956710872963, 1164),
	(27, 2, 1.049956710872963, 1165),
	(27, 2, 1.049956710872963, 1166),
	(27, 2, 1.049956710872963, 1167),
	(27, 2, 1.049956710872963, 1168),
	(27, 2, 1.049956710872963, 1169),
	(27, 2, 1.049956710872963, 1170),
	(27, 2, 1.049956710872963, 1171),
	(27, 2, 1.049956710872963, 1172),
	(27, 2, 1.049956710872963, 1173),
	(27, 2, 1.049956710872963, 1174),
	(27, 2, 1.049956710872963, 1175),
	(27, 2, 1.049956710872963, 1176),
	(27, 2, 1.049956710872963, 1177),
	(27, 2, 1.049956710872963, 1178),
	(27, 2, 1.049956710872963, 1179),
	(27, 2, 1.049956710872963, 1180),
	(27, 2, 1.049956710872963, 1181),
	(27, 2, 1.049956710872963, 1182),
	(27, 2, 1.049956710872963, 1183),
	(27, 2, 1.049956710872963, 1184),
	(27, 2, 1.049956710872963, 1185),
	(27, 2, 1.049956710872963, 1186),
	(27, 2, 1.049956710872963, 1187),
	(27, 2, 1.049956710872963, 1188),
	(27, 2, 1.049956710872963, 1189),
	(27, 2, 1.049956710872963, 1190),
	(27, 2, 1.049956710872963, 1191),
	(27, 2, 1.049956710872963, 1192),
	(27, 2, 1.049956710872963, 1193),
	(27, 2, 1.049956710872963, 1194),
	(27, 2, 1.049956710872963, 1195),
	(27, 2, 1.049956710872963, 1196),
	(27, 2, 1.049956710872963, 1197),
	(27, 2, 1.049956710872963, 1198),
	(27, 2, 1.049956710872963, 1199),
	(27, 2, 1.049956710872963, 1200),
	(27, 2, 1.049956710872963, 1201),
	(27, 2, 1.049956710872963, 1202),
	(27, 2, 1.049956710872963, 1203),
	(27, 2, 1.049956710872963, 1204),
	(27, 2, 1.049956710872963, 1205),
	(27, 2, 1.049956710872963, 1206),
	(27, 2, 1.049956710872963, 1207),
	(27, 2, 1.049956710872963, 1208),
	(27, 2, 1.049956710872963, 1209),
	(27, 2, 1.049956710872963, 1210),
	(27, 2, 1.049956710872963, 1211),
	(27, 2, 1.049956710872963, 1212),
	(27, 2, 1.049956710872963, 1213),
	(27, 2, 1.049956710872963, 1214),
	(27, 2, 1.049956710872963, 1215),
	(27, 2, 1.049956710872963, 1216),
	(27, 1, 0.5502570068202104, 1217),
	(27, 3, 1.5496564149257157, 1218),
	(27, 2, 1.049956710872963, 1219),
	(27, 2, 1.049956710872963, 1220),
	(27, 2, 1.049956710872963, 1221),
	(27, 2, 1.049956710872963, 1222),
	(27, 2, 1.049956710872963, 1223),
	(27, 2, 1.049956710872963, 1224),
	(27, 2, 1.049956710872963, 1225),
	(27, 2, 1.049956710872963, 1226),
	(27, 2, 1.049956710872963, 1227),
	(27, 2, 1.049956710872963, 1228),
	(27, 2, 1.049956710872963, 1229),
	(27, 2, 1.049956710872963, 1230),
	(27, 2, 1.049956710872963, 1231),
	(27, 2, 1.049956710872963, 1232),
	(27, 2, 1.049956710872963, 1233),
	(27, 2, 1.049956710872963, 1234),
	(27, 2, 1.049956710872963, 1235),
	(27, 2, 1.049956710872963, 1236),
	(27, 2, 1.049956710872963, 1237),
	(27, 2, 1.049956710872963, 1238),
	(27, 2, 1.049956710872963, 1239),
	(27, 2, 1.049956710872963, 1240),
	(27, 2, 1.049956710872963, 1241),
	(27, 2, 1.049956710872963, 1242),
	(27, 2, 1.049956710872963, 1243),
	(27, 2, 1.049956710872963, 1244),
	(27, 2, 1.049956710872963, 1245),
	(27, 2, 1.049956710872963, 1246),
	(27, 2, 1.049956710872963, 1247),
	(27, 2, 1.049956710872963, 1248),
	(27, 2, 1.049956710872963, 1249),
	(27, 2, 1.049956710872963, 1250),
	(27, 2, 1.049956710872963, 1251),
	(27, 2, 1.049956710872963, 1252),
	(27, 2, 1.049956710872963, 1253),
	(27, 2, 1.049956710872963, 1254),
	(27, 2, 1.049956710872963, 1255),
	(27, 2, 1.049956710872963, 1256),
	(27, 2, 1.049956710872963, 1257),
	(27, 2, 1.049956710872963, 1258),
	(27, 2, 1.049956710872963, 1259),
	(27, 2, 1.049956710872963, 1260),
	(27, 2, 1.049956710872963, 1261),
	(27, 2, 1.049956710872963, 1262),
	(27, 2, 1.049956710872963, 1263),
	(27, 2, 1.049956710872963, 1264),
	(27, 2, 1.049956710872963, 1265),
	(27, 2, 1.049956710872963, 1266),
	(27, 2, 1.049956710872963, 1267),
	(27, 2, 1.049956710872963, 1268),
	(27, 2, 1.049956710872963, 1269),
	(27, 2, 1.049956710872963, 1270),
	(27, 2, 1.049956710872963, 1271),
	(27, 2, 1.049956710872963, 1272),
	(27, 2, 1.049956710872963, 1273),
	(27, 2, 1.049956710872963, 1274),
	(27, 2, 1.049956710872963, 1275),
	(27, 2, 1.049956710872963, 1276),
	(27, 2, 1.049956710872963, 1277),
	(27, 2, 1.049956710872963, 1278),
	(27, 2, 1.049956710872963, 1279),
	(27, 2, 1.049956710872963, 1280),
	(27, 2, 1.049956710872963, 1281),
	(27, 2, 1.049956710872963, 1282),
	(27, 2, 1.049956710872963, 1283),
	(27, 2, 1.049956710872963, 1284),
	(27, 2, 1.049956710872963, 1285),
	(27, 2, 1.049956710872963, 1286),
	(27, 2, 1.049956710872963, 1287),
	(27, 2, 1.049956710872963, 1288),
	(27, 2, 1.049956710872963, 1289),
	(27, 2, 1.049956710872963, 1290),
	(27, 2, 1.049956710872963, 1291),
	(27, 2, 1.049956710872963, 1292),
	(27, 2, 1.049956710872963, 1293),
	(27, 2, 1.049956710872963, 1294),
	(27, 2, 1.049956710872963, 1295),
	(27, 2, 1.049956710872963, 1296),
	(27, 2, 1.049956710872963, 1297),
	(27, 2, 1.049956710872963, 1298),
	(27, 2, 1.049956710872963, 1299),
	(27, 2, 1.049956710872963, 1300),
	(27, 2, 1.049956710872963, 1301),
	(27, 2, 1.049956710872963, 1302),
	(27, 2, 1.049956710872963, 1303),
	(27, 2, 1.049956710872963, 1304),
	(27, 2, 1.049956710872963, 1305),
	(27, 2, 1.049956710872963, 1306),
	(27, 2, 1.049956710872963, 1307),
	(27, 2, 1.049956710872963, 1308),
	(27, 2, 1.049956710872963, 1309),
	(27, 2, 1.049956710872963, 1310),
	(27, 2, 1.049956710872963, 1311),
	(27, 2, 1.049956710872963, 1312),
	(27, 2, 1.049956710872963, 1313),
	(27, 2, 1.049956710872963, 1314),
	(27, 2, 1.049956710872963, 1315),
	(27, 2, 1.049956710872963, 1316),
	(27, 2, 1.049956710872963, 1317),
	(27, 2, 1.049956710872963, 1318),
	(27, 2, 1.049956710872963, 1319),
	(27, 2, 1.049956710872963, 1320),
	(27, 2, 1.049956710872963, 1321),
	(27, 2, 1.049956710872963, 1322),
	(27, 2, 1.049956710872963, 1323),
	(27, 2, 1.049956710872963, 1324),
	(27, 2, 1.049956710872963, 1325),
	(27, 2, 1.049956710872963, 1326),
	(27, 2, 1.049956710872963, 1327),
	(27, 2, 1.049956710872963, 1328),
	(27, 2, 1.049956710872963, 1329),
	(27, 2, 1.049956710872963, 1330),
	(27, 2, 1.049956710872963, 1331),
	(27, 2, 1.049956710872963, 1332),
	(27, 2, 1.049956710872963, 1333),
	(27, 2, 1.049956710872963, 1334),
	(27, 2, 1.049956710872963, 1335),
	(27, 2, 1.049956710872963, 1336),
	(27, 2, 1.049956710872963, 1337),
	(27, 2, 1.049956710872963, 1338),
	(27, 2, 1.049956710872963, 1339),
	(27, 2, 1.049956710872963, 1340),
	(27, 2, 1.049956710872963, 1341),
	(27, 2, 1.049956710872963, 1342),
	(27, 2, 1.049956710872963, 1343),
	(27, 2, 1.049956710872963, 1344),
	(27, 2, 1.049956710872963, 1345),
	(27, 2, 1.049956710872963, 1346),
	(27, 2, 1.049956710872963, 1347),
	(27, 2, 1.049956710872963, 1348),
	(27, 2, 1.049956710872963, 1349),
	(27, 2, 1.049956710872963, 1350),
	(27, 2, 1.049956710872963, 1351),
	(27, 2, 1.049956710872963, 1352),
	(27, 2, 1.049956710872963, 1353),
	(27, 2, 1.049956710872963, 1354),
	(27, 2, 1.049956710872963, 1355),
	(27, 2, 1.049956710872963, 1356),
	(27, 2, 1.049956710872963, 1357),
	(27, 2, 1.049956710872963, 1358),
	(27, 2, 1.049956710872963, 1359),
	(27, 2, 1.049956710872963, 1360),
	(27, 2, 1.049956710872963, 1361),
	(27, 2, 1.049956710872963, 1362),
	(27, 2, 1.049956710872963, 1363),
	(27, 2, 1.049956710872963, 1364),
	(27, 2, 1.049956710872963, 1365),
	(27, 2, 1.049956710872963, 1366),
	(27, 2, 1.049956710872963, 1367),
	(27, 2, 1.049956710872963, 1368),
	(27, 2, 1.049956710872963, 1369),
	(27, 2, 1.049956710872963, 1370),
	(27, 2, 1.049956710872963, 1371),
	(27, 2, 1.049956710872963, 1372),
	(27, 2, 1.049956710872963, 1373),
	(27, 2, 1.049956710872963, 1374),
	(27, 2, 1.049956710872963, 1375),
	(27, 2, 1.049956710872963, 1376),
	(27, 2, 1.049956710872963, 1377),
	(27, 2, 1.049956710872963, 1378),
	(27, 2, 1.049956710872963, 1379),
	(27, 2, 1.049956710872963, 1380),
	(27, 2, 1.049956710872963, 1381),
	(27, 2, 1.049956710872963, 1382),
	(27, 2, 1.049956710872963, 1383),
	(27, 2, 1.049956710872963, 1384),
	(27, 2, 1.049956710872963, 1385),
	(27, 2, 1.049956710872963, 1386),
	(27, 2, 1.049956710872963, 1387),
	(27, 2, 1.049956710872963, 1388),
	(27, 2, 1.049956710872963, 1389),
	(27, 2, 1.049956710872963, 1390),
	(27, 2, 1.049956710872963, 1391),
	(27, 2, 1.049956710872963, 1392),
	(27, 2, 1.049956710872963, 1393),
	(27, 2, 1.049956710872963, 1394),
	(27, 2, 1.049956710872963, 1395),
	(27, 2, 1.049956710872963, 1396),
	(27, 2, 1.049956710872963, 1397),
	(27, 2, 1.049956710872963, 1398),
	(27, 2, 1.049956710872963, 1399),
	(27, 2, 1.049956710872963, 1400),
	(27, 2, 1.049956710872963, 1401),
	(27, 2, 1.049956710872963, 1402),
	(27, 2, 1.049956710872963, 1403),
	(27, 2, 1.049956710872963, 1404),
	(27, 2, 1.049956710872963, 1405),
	(27, 2, 1.049956710872963, 1406),
	(27, 2, 1.049956710872963, 1407),
	(27, 2, 1.049956710872963, 1408),
	(27, 2, 1.049956710872963, 1409),
	(27, 2, 1.049956710872963, 1410),
	(27, 2, 1.049956710872963, 1411),
	(27, 2, 1.049956710872963, 1412),
	(27, 2, 1.049956710872963, 1413),
	(27, 2, 1.049956710872963, 1414),
	(27, 2, 1.049956710872963, 1415),
	(27, 2, 1.049956710872963, 1416),
	(27, 2, 1.049956710872963, 1417),
	(27, 2, 1.049956710872963, 1418),
	(27, 2, 1.049956710872963, 1419),
	(27, 2, 1.049956710872963, 1420),
	(27, 2, 1.049956710872963, 1421),
	(27, 2, 1.049956710872963, 1422),
	(27, 2, 1.049956710872963, 1423),
	(27, 2, 1.049956710872963, 1424),
	(27, 2, 1.049956710872963, 1425),
	(27, 2, 1.049956710872963, 1426),
	(27, 2, 1.049956710872963, 1427),
	(27, 2, 1.049956710872963, 1428),
	(27, 2, 1.049956710872963, 1429),
	(27, 2, 1.049956710872963, 1430),
	(27, 2, 1.049956710872963, 1431),
	(27, 2, 1.049956710872963, 1432),
	(27, 2, 1.049956710872963, 1433),
	(27, 2, 1.049956710872963, 1434),
	(27, 2, 1.049956710872963, 1435),
	(27, 2, 1.049956710872963, 1436),
	(27, 2, 1.049956710872963, 1437),
	(27, 2, 1.049956710872963, 1438),
	(27, 2, 1.049956710872963, 1439),
	(27, 2, 1.049956710872963, 1440),
	(27, 2, 1.049956710872963, 1441),
	(27, 2, 1.049956710872963, 1442),
	(27, 2, 1.049956710872963, 1443),
	(27, 2, 1.049956710872963, 1444),
	(27, 2, 1.049956710872963, 1445),
	(27, 2, 1.049956710872963, 1446),
	(27, 2, 1.049956710872963, 1447),
	(27, 2, 1.049956710872963, 1448),
	(27, 2, 1.049956710872963, 1449),
	(27, 2, 1.049956710872963, 1450),
	(27, 2, 1.049956710872963, 1451),
	(27, 2, 1.049956710872963, 1452),
	(27, 2, 1.049956710872963, 1453),
	(27, 2, 1.049956710872963, 1454),
	(27, 2, 1.049956710872963, 1455),
	(27, 2, 1.049956710872963, 1456),
	(27, 2, 1.049956710872963, 1457),
	(27, 2, 1.049956710872963, 1458),
	(27, 2, 1.049956710872963, 1459),
	(27, 2, 1.049956710872963, 1460),
	(27, 2, 1.049956710872963, 1461),
	(27, 2, 1.049956710872963, 1462),
	(27, 2, 1.049956710872963, 1463),
	(27, 2, 1.049956710872963, 1464),
	(27, 2, 1.049956710872963, 1465),
	(27, 2, 1.049956710872963, 1466),
	(27, 2, 1.049956710872963, 1467),
	(27, 2, 1.049956710872963, 1468),
	(27, 2, 1.049956710872963, 1469),
	(27, 2, 1.049956710872963, 1470),
	(27, 2, 1.049956710872963, 1471),
	(27, 2, 1.049956710872963, 1472),
	(27, 2, 1.049956710872963, 1473),
	(27, 2, 1.049956710872963, 1474),
	(27, 2, 1.049956710872963, 1475),
	(27, 2, 1.049956710872963, 1476),
	(27, 2, 1.049956710872963, 1477),
	(27, 2, 1.049956710872963, 1478),
	(27, 2, 1.049956710872963, 1479),
	(27, 2, 1.049956710872963, 1480),
	(27, 2, 1.049956710872963, 1481),
	(27, 2, 1.049956710872963, 1482),
	(27, 2, 1.049956710872963, 1483),
	(27, 2, 1.049956710872963, 1484),
	(27, 2, 1.049956710872963, 1485),
	(27, 2, 1.049956710872963, 1486),
	(27, 2, 1.049956710872963, 1487),
	(27, 2, 1.049956710872963, 1488),
	(27, 2, 1.049956710872963, 1489),
	(27, 2, 1.049956710872963, 1490),
	(27, 2, 1.049956710872963, 1491),
	(27, 2, 1.049956710872963, 1492),
	(27, 2, 1.049956710872963, 1493),
	(27, 2, 1.049956710872963, 1494),
	(27, 2, 1.049956710872963, 1495),
	(27, 2, 1.049956710872963, 1496),
	(27, 2, 1.049956710872963, 1497),
	(27, 2, 1.049956710872963, 1498),
	(27, 2, 1.049956710872963, 1499),
	(27, 2, 1.049956710872963, 1500),
	(27, 2, 1.049956710872963, 1501),
	(27, 2, 1.049956710872963, 1502),
	(27, 2, 1.049956710872963, 1503),
	(27, 2, 1.049956710872963, 1504),
	(27, 2, 1.049956710872963, 1505),
	(27, 2, 1.049956710872963, 1506),
	(27, 2, 1.049956710872963, 1507),
	(27, 2, 1.049956710872963, 1508),
	(27, 2, 1.049956710872963, 1509),
	(27, 2, 1.049956710872963, 1510),
	(27, 2, 1.049956710872963, 1511),
	(27, 2, 1.049956710872963, 1512),
	(27, 2, 1.049956710872963, 1513),
	(27, 2, 1.049956710872963, 1514),
	(27, 2, 1.049956710872963, 1515),
	(27, 2, 1.049956710872963, 1516),
	(27, 2, 1.049956710872963, 1517),
	(27, 2, 1.049956710872963, 1518),
	(27, 2, 1.049956710872963, 1519),
	(27, 2, 1.049956710872963, 1520),
	(27, 2, 1.049956710872963, 1521),
	(27, 2, 1.049956710872963, 1522),
	(27, 2, 1.049956710872963, 1523),
	(27, 2, 1.049956710872963, 1524),
	(27, 2, 1.049956710872963, 1525),
	(27, 2, 1.049956710872963, 1526),
	(27, 2, 1.049956710872963, 1527),
	(27, 2, 1.049956710872963, 1528),
	(27, 2, 1.049956710872963, 1529),
	(27, 2, 1.049956710872963, 1530),
	(27, 2, 1.049956710872963, 1531),
	(27, 2, 1.049956710872963, 1532),
	(27, 2, 1.049956710872963, 1533),
	(27, 2, 1.049956710872963, 1534),
	(27, 2, 1.049956710872963, 1535),
	(27, 2, 1.049956710872963, 1536),
	(27, 2, 1.049956710872963, 1537),
	(27, 2, 1.049956710872963, 1538),
	(27, 2, 1.049956710872963, 1539),
	(27, 2, 1.049956710872963, 1540),
	(27, 2, 1.049956710872963, 1541),
	(27, 2, 1.049956710872963, 1542),
	(27, 2, 1.049956710872963, 1543),
	(27, 2, 1.049956710872963, 1544),
	(27, 2, 1.049956710872963, 1545),
	(27, 2, 1.049956710872963, 1546),
	(27, 2, 1.049956710872963, 1547),
	(27, 2, 1.049956710872963, 1548),
	(27, 2, 1.049956710872963, 1549),
	(27, 2, 1.049956710872963, 1550),
	(27, 2, 1.049956710872963, 1551),
	(27, 2, 1.049956710872963, 1552),
	(27, 2, 1.049956710872963, 1553),
	(27, 2, 1.049956710872963, 1554),
	(27, 2, 1.049956710872963, 1555),
	(27, 2, 1.049956710872963, 1556),
	(27, 2, 1.049956710872963, 1557),
	(27, 2, 1.049956710872963, 1558),
	(27, 2, 1.049956710872963, 1559),
	(27, 2, 1.049956710872963, 1560),
	(27, 2, 1.049956710872963, 1561),
	(27, 2, 1.049956710872963, 1562),
	(27, 2, 1.049956710872963, 1563),
	(27, 2, 1.049956710872963, 1564),
	(27, 2, 1.049956710872963, 1565),
	(27, 2, 1.049956710872963, 1566),
	(27, 2, 1.049956710872963, 1567),
	(27, 2, 1.049956710872963, 1568),
	(27, 2, 1.049956710872963, 1569),
	(27, 2, 1.049956710872963, 1570),
	(27, 2, 1.049956710872963, 1571),
	(27, 2, 1.049956710872963, 1572),
	(27, 2, 1.049956710872963, 1573),
	(27, 2, 1.049956710872963, 1574),
	(27, 2, 1.049956710872963, 1575),
	(27, 2, 1.049956710872963, 1576),
	(27, 2, 1.049956710872963, 1577),
	(27, 2, 1.049956710872963, 1578),
	(27, 2, 1.049956710872963, 1579),
	(27, 2, 1.049956710872963, 1580),
	(27, 2, 1.049956710872963, 1581),
	(27, 2, 1.049956710872963, 1582),
	(27, 2, 1.049956710872963, 1583),
	(27, 2, 1.049956710872963, 1584),
	(27, 2, 1.049956710872963, 1585),
	(27, 2, 1.049956710872963, 1586),
	(27, 2, 1.049956710872963, 1587),
	(27, 2, 1.049956710872963, 1588),
	(27, 2, 1.049956710872963, 1589),
	(27, 2, 1.049956710872963, 1590),
	(27, 2, 1.049956710872963, 1591),
	(27, 2, 1.049956710872963, 1592),
	(27, 2, 1.049956710872963, 1593),
	(27, 1, 0.5502570068202104, 1594),
	(27, 3, 1.5496564149257157, 1595),
	(27, 2, 1.049956710872963, 1596),
	(27, 2, 1.049956710872963, 1597),
	(27, 2, 1.049956710872963, 1598),
	(27, 2, 1.049956710872963, 1599),
	(27, 2, 1.049956710872963, 1600),
	(27, 2, 1.049956710872963, 1601),
	(27, 2, 1.049956710872963, 1602),
	(27, 2, 1.049956710872963, 1603),
	(27, 2, 1.049956710872963, 1604),
	(27, 2, 1.049956710872963, 1605),
	(27, 2, 1.049956710872963, 1606),
	(27, 2, 1.049956710872963, 1607),
	(27, 2, 1.049956710872963, 1608),
	(27, 2, 1.049956710872963, 1609),
	(27, 2, 1.049956710872963, 1610),
	(27, 2, 1.049956710872963, 1611),
	(27, 2, 1.049956710872963, 1612),
	(27, 2, 1.049956710872963, 1613),
	(27, 2, 1.049956710872963, 1614),
	(27, 2, 1.049956710872963, 1615),
	(27, 2, 1.049956710872963, 1616),
	(27, 2, 1.049956710872963, 1617),
	(27, 2, 1.049956710872963, 1618),
	(27, 2, 1.049956710872963, 1619),
	(27, 2, 1.049956710872963, 1620),
	(27, 2, 1.049956710872963, 1621),
	(27, 2, 1.049956710872963, 1622),
	(27, 2, 1.049956710872963, 1623),
	(27, 2, 1.049956710872963, 1624),
	(27, 2, 1.049956710872963, 1625),
	(27, 2, 1.049956710872963, 1626),
	(27, 2, 1.049956710872963, 1627),
	(27, 2, 1.049956710872963, 1628),
	(27, 2, 1.049956710872963, 1629),
	(27, 2, 1.049956710872963, 1630),
	(27, 2, 1.049956710872963, 1631),
	(27, 2, 1.049956710872963, 1632),
	(27, 2, 1.049956710872963, 1633),
	(27, 2, 1.049956710872963, 1634),
	(27, 2, 1.049956710872963, 1635),
	(27, 2, 1.049956710872963, 1636),
	(27, 2, 1.049956710872963, 1637),
	(27, 2, 1.049956710872963, 1638),
	(27, 2, 1.049956710872963, 1639),
	(27, 1, 0.5502570068202104, 1640),
	(27, 3, 1.5496564149257157, 1641),
	(27, 2, 1.049956710872963, 1642),
	(27, 2, 1.049956710872963, 1643),
	(27, 2, 1.049956710872963, 1644),
	(27, 2, 1.049956710872963, 1645),
	(27, 2, 1.049956710872963, 1646),
	(27, 2, 1.049956710872963, 1647),
	(27, 2, 1.049956710872963, 1648),
	(27, 2, 1.049956710872963, 1649),
	(27, 2, 1.049956710872963, 1650),
	(27, 2, 1.049956710872963, 1651),
	(27, 2, 1.049956710872963, 1652),
	(27, 2, 1.049956710872963, 1653),
	(27, 2, 1.049956710872963, 1654),
	(27, 2, 1.049956710872963, 1655),
	(27, 2, 1.049956710872963, 1656),
	(27, 2, 1.049956710872963, 1657),
	(27, 2, 1.049956710872963, 1658),
	(27, 2, 1.049956710872963, 1659),
	(27, 2, 1.049956710872963, 1660),
	(27, 2, 1.049956710872963, 1661),
	(27, 2, 1.049956710872963, 1662),
	(27, 2, 1.049956710872963, 1663),
	(27, 2, 1.049956710872963, 1664),
	(27, 2, 1.049956710872963, 1665),
	(27, 2, 1.049956710872963, 1666),
	(27, 2, 1.049956710872963, 1667),
	(27, 2, 1.049956710872963, 1668),
	(27, 2, 1.049956710872963, 1669),
	(27, 2, 1.049956710872963, 1670),
	(27, 2, 1.049956710872963, 1671),
	(27, 2, 1.049956710872963, 1672),
	(27, 2, 1.049956710872963, 1673),
	(27, 2, 1.049956710872963, 1674),
	(27, 2, 1.049956710872963, 1675),
	(27, 2, 1.049956710872963, 1676),
	(27, 2, 1.049956710872963, 1677),
	(27, 2, 1.049956710872963, 1678),
	(27, 2, 1.049956710872963, 1679),
	(27, 2, 1.049956710872963, 1680),
	(27, 2, 1.049956710872963, 1681),
	(27, 2, 1.049956710872963, 1682),
	(27, 2, 1.049956710872963, 1683),
	(27, 2, 1.049956710872963, 1684),
	(27, 2, 1.049956710872963, 1685),
	(27, 2, 1.049956710872963, 1686),
	(27, 2, 1.049956710872963, 1687),
	(27, 2, 1.049956710872963, 1688),
	(27, 2, 1.049956710872963, 1689),
	(27, 2, 1.049956710872963, 1690),
	(27, 2, 1.049956710872963, 1691),
	(27, 2, 1.049956710872963, 1692),
	(27, 2, 1.049956710872963, 1693),
	(27, 2, 1.049956710872963, 1694),
	(27, 2, 1.049956710872963, 1695),
	(27, 2, 1.049956710872963, 1696),
	(27, 2, 1.049956710872963, 1697),
	(27, 2, 1.049956710872963, 1698),
	(27, 2, 1.049956710872963, 1699),
	(27, 2, 1.049956710872963, 1700),
	(27, 2, 1.049956710872963, 1701),
	(27, 2, 1.049956710872963, 1702),
	(27, 2, 1.049956710872963, 1703),
	(27, 2, 1.049956710872963, 1704),
	(27, 2, 1.049956710872963, 1705),
	(27, 2, 1.049956710872963, 1706),
	(27, 2, 1.049956710872963, 1707),
	(27, 2, 1.049956710872963, 1708),
	(27, 2, 1.049956710872963, 1709),
	(27, 2, 1.049956710872963, 1710),
	(27, 2, 1.049956710872963, 1711),
	(27, 2, 1.049956710872963, 1712),
	(27, 2, 1.049956710872963, 1713),
	(27, 2, 1.049956710872963, 1714),
	(27, 2, 1.049956710872963, 1715),
	(27, 2, 1.049956710872963, 1716),
	(27, 2, 1.049956710872963, 1717),
	(27, 2, 1.049956710872963, 1718),
	(27, 2, 1.049956710872963, 1719),
	(27, 2, 1.049956710872963, 1720),
	(27, 2, 1.049956710872963, 1721),
	(27, 2, 1.049956710872963, 1722),
	(27, 2, 1.049956710872963, 1723),
	(27, 2, 1.049956710872963, 1724),
	(27, 2, 1.049956710872963, 1725),
	(27, 2, 1.049956710872963, 1726),
	(27, 2, 1.049956710872963, 1727),
	(27, 1, 0.5502570068202104, 1728),
	(27, 3, 1.5496564149257157, 1729),
	(27, 2, 1.049956710872963, 1730),
	(27, 2, 1.049956710872963, 1731),
	(27, 2, 1.049956710872963, 1732),
	(27, 2, 1.049956710872963, 1733),
	(27, 2, 1.049956710872963, 1734),
	(27, 2, 1.049956710872963, 1735),
	(27, 2, 1.049956710872963, 1736),
	(27, 2, 1.049956710872963, 1737),
	(27, 2, 1.049956710872963, 1738),
	(27, 2, 1.049956710872963, 1739),
	(27, 2, 1.049956710872963, 1740),
	(27, 2, 1.049956710872963, 1741),
	(27, 2, 1.049956710872963, 1742),
	(27, 2, 1.049956710872963, 1743),
	(27, 2, 1.049956710872963, 1744),
	(27, 2, 1.049956710872963, 1745),
	(27, 2, 1.049956710872963, 1746),
	(27, 2, 1.049956710872963, 1747),
	(27, 2, 1.049956710872963, 1748),
	(27, 2, 1.049956710872963, 1749),
	(27, 2, 1.049956710872963, 1750),
	(27, 2, 1.049956710872963, 1751),
	(27, 2, 1.049956710872963, 1752),
	(27, 2, 1.049956710872963, 1753),
	(27, 2, 1.049956710872963, 1754),
	(27, 2, 1.049956710872963, 1755),
	(27, 2, 1.049956710872963, 1756),
	(27, 2, 1.049956710872963, 1757),
	(27, 2, 1.049956710872963, 1758),
	(27, 2, 1.049956710872963, 1759),
	(27, 2, 1.049956710872963, 1760),
	(27, 2, 1.049956710872963, 1761),
	(27, 2, 1.049956710872963, 1762),
	(27, 2, 1.049956710872963, 1763),
	(27, 2, 1.049956710872963, 1764),
	(27, 2, 1.049956710872963, 1765),
	(27, 2, 1.049956710872963, 1766),
	(27, 2, 1.049956710872963, 1767),
	(27, 2, 1.049956710872963, 1768),
	(27, 2, 1.049956710872963, 1769),
	(27, 2, 1.049956710872963, 1770),
	(27, 2, 1.049956710872963, 1771),
	(27, 2, 1.049956710872963, 1772),
	(27, 2, 1.049956710872963, 1773),
	(27, 2, 1.049956710872963, 1774),
	(27, 2, 1.049956710872963, 1775),
	(27, 2, 1.049956710872963, 1776),
	(27, 2, 1.049956710872963, 1777),
	(27, 2, 1.049956710872963, 1778),
	(27, 2, 1.049956710872963, 1779),
	(27, 2, 1.049956710872963, 1780),
	(27, 2, 1.049956710872963, 1781),
	(27, 2, 1.049956710872963, 1782),
	(27, 2, 1.049956710872963, 1783),
	(27, 2, 1.049956710872963, 1784),
	(27, 2, 1.049956710872963, 1785),
	(27, 2, 1.049956710872963, 1786),
	(27, 2, 1.049956710872963, 1787),
	(27, 2, 1.049956710872963, 1788),
	(27, 2, 1.049956710872963, 1789),
	(27, 2, 1.049956710872963, 1790),
	(27, 2, 1.049956710872963, 1791),
	(27, 2, 1.049956710872963, 1792),
	(27, 2, 1.049956710872963, 1793),
	(27, 2, 1.049956710872963, 1794),
	(27, 2, 1.049956710872963, 1795),
	(27, 2, 1.049956710872963, 1796),
	(27, 2, 1.049956710872963, 1797),
	(27, 2, 1.049956710872963, 1798),
	(27, 2, 1.049956710872963, 1799),
	(27, 2, 1.049956710872963, 1800),
	(27, 2, 1.049956710872963, 1801),
	(27, 2, 1.049956710872963, 1802),
	(27, 2, 1.049956710872963, 1803),
	(27, 2, 1.049956710872963, 1804),
	(27, 2, 1.049956710872963, 1805),
	(27, 2, 1.049956710872963, 1806),
	(27, 2, 1.049956710872963, 1807),
	(27, 2, 1.049956710872963, 1808),
	(27, 2, 1.049956710872963, 1809),
	(27, 2, 1.049956710872963, 1810),
	(27, 2, 1.049956710872963, 1811),
	(27, 2, 1.049956710872963, 1812),
	(27, 2, 1.049956710872963, 1813),
	(27, 2, 1.049956710872963, 1814),
	(27, 2, 1.049956710872963, 1815),
	(27, 2, 1.049956710872963, 1816),
	(27, 2, 1.049956710872963, 1817),
	(27, 2, 1.049956710872963, 1818),
	(27, 2, 1.049956710872963, 1819),
	(27, 2, 1.049956710872963, 1820),
	(27, 2, 1.049956710872963, 1821),
	(27, 2, 1.049956710872963, 1822),
	(27, 2, 1.049956710872963, 1823),
	(27, 2, 1.049956710872963, 1824),
	(27, 2, 1.049956710872963, 1825),
	(27, 2, 1.049956710872963, 1826),
	(27, 2, 1.049956710872963, 1827),
	(27, 2, 1.049956710872963, 1828),
	(27, 2, 1.049956710872963, 1829),
	(27, 2, 1.049956710872963, 1830),
	(27, 2, 1.049956710872963, 1831),
	(27, 2, 1.049956710872963, 1832),
	(27, 2, 1.049956710872963, 1833),
	(27, 2, 1.049956710872963, 1834),
	(27, 2, 1.049956710872963, 1835),
	(27, 2, 1.049956710872963, 1836),
	(27, 2, 1.049956710872963, 1837),
	(27, 2, 1.049956710872963, 1838),
	(27, 2, 1.049956710872963, 1839),
	(27, 2, 1.049956710872963, 1840),
	(27, 2, 1.049956710872963, 1841),
	(27, 2, 1.049956710872963, 1842),
	(27, 2, 1.049956710872963, 1843),
	(27, 2, 1.049956710872963, 1844),
	(27, 2, 1.049956710872963, 1845),
	(27, 2, 1.049956710872963, 1846),
	(27, 2, 1.049956710872963, 1847),
	(27, 2, 1.049956710872963, 1848),
	(27, 2, 1.049956710872963, 1849),
	(27, 2, 1.049956710872963, 1850),
	(27, 2, 1.049956710872963, 1851),
	(27, 2, 1.049956710872963, 1852),
	(27, 2, 1.049956710872963, 1853),
	(27, 2, 1.049956710872963, 1854),
	(27, 2, 1.049956710872963, 1855),
	(27, 2, 1.049956710872963, 1856),
	(27, 2, 1.049956710872963, 1857),
	(27, 2, 1.049956710872963, 1858),
	(27, 2, 1.049956710872963, 1859),
	(27, 2, 1.049956710872963, 1860),
	(27, 2, 1.049956710872963, 1861),
	(27, 2, 1.049956710872963, 1862),
	(27, 2, 1.049956710872963, 1863),
	(27, 2, 1.049956710872963, 1864),
	(27, 2, 1.049956710872963, 1865),
	(27, 2, 1.049956710872963, 1866),
	(27, 2, 1.049956710872963, 1867),
	(27, 2, 1.049956710872963, 1868),
	(27, 2, 1.049956710872963, 1869),
	(27, 2, 1.049956710872963, 1870),
	(27, 2, 1.049956710872963, 1871),
	(27, 2, 1.049956710872963, 1872),
	(27, 2, 1.049956710872963, 1873),
	(27, 2, 1.049956710872963, 1874),
	(27, 2, 1.049956710872963, 1875),
	(27, 2, 1.049956710872963, 1876),
	(27, 2, 1.049956710872963, 1877),
	(27, 2, 1.049956710872963, 1878),
	(27, 1, 0.5502570068202104, 1879),
	(27, 3, 1.5496564149257157, 1880),
	(27, 2, 1.049956710872963, 1881),
	(27, 2, 1.049956710872963, 1882),
	(27, 2, 1.049956710872963, 1883),
	(27, 2, 1.049956710872963, 1884),
	(27, 2, 1.049956710872963, 1885),
	(27, 2, 1.049956710872963, 1886),
	(27, 2, 1.049956710872963, 1887),
	(27, 2, 1.049956710872963, 1888),
	(27, 2, 1.049956710872963, 1889),
	(27, 2, 1.049956710872963, 1890),
	(27, 2, 1.049956710872963, 1891),
	(27, 2, 1.049956710872963, 1892),
	(27, 2, 1.049956710872963, 1893),
	(27, 2, 1.049956710872963, 1894),
	(27, 2, 1.049956710872963, 1895),
	(27, 2, 1.049956710872963, 1896),
	(27, 2, 1.049956710872963, 1897),
	(27, 2, 1.049956710872963, 1898),
	(27, 2, 1.049956710872963, 1899),
	(27, 2, 1.049956710872963, 1900),
	(27, 2, 1.049956710872963, 1901),
	(27, 2, 1.049956710872963, 1902),
	(27, 2, 1.049956710872963, 1903),
	(27, 2, 1.049956710872963, 1904),
	(27, 2, 1.049956710872963, 1905);
INSERT INTO perceptron.epochs VALUES
	(27, 2, 1.049956710872963, 1906),
	(27, 2, 1.049956710872963, 1907),
	(27, 2, 1.049956710872963, 1908),
	(27, 2, 1.049956710872963, 1909),
	(27, 2, 1.049956710872963, 1910),
	(27, 2, 1.049956710872963, 1911),
	(27, 2, 1.049956710872963, 1912),
	(27, 2, 1.049956710872963, 1913),
	(27, 2, 1.049956710872963, 1914),
	(27, 2, 1.049956710872963, 1915),
	(27, 2, 1.049956710872963, 1916),
	(27, 1, 0.5502570068202104, 1917),
	(27, 3, 1.5496564149257157, 1918),
	(27, 2, 1.049956710872963, 1919),
	(27, 2, 1.049956710872963, 1920),
	(27, 2, 1.049956710872963, 1921),
	(27, 2, 1.049956710872963, 1922),
	(27, 2, 1.049956710872963, 1923),
	(27, 2, 1.049956710872963, 1924),
	(27, 2, 1.049956710872963, 1925),
	(27, 2, 1.049956710872963, 1926),
	(27, 2, 1.049956710872963, 1927),
	(27, 2, 1.049956710872963, 1928),
	(27, 2, 1.049956710872963, 1929),
	(27, 2, 1.049956710872963, 1930),
	(27, 2, 1.049956710872963, 1931),
	(27, 2, 1.049956710872963, 1932),
	(27, 2, 1.049956710872963, 1933),
	(27, 2, 1.049956710872963, 1934),
	(27, 2, 1.049956710872963, 1935),
	(27, 2, 1.049956710872963, 1936),
	(27, 2, 1.049956710872963, 1937),
	(27, 2, 1.049956710872963, 1938),
	(27, 2, 1.049956710872963, 1939),
	(27, 2, 1.049956710872963, 1940),
	(27, 2, 1.049956710872963, 1941),
	(27, 2, 1.049956710872963, 1942),
	(27, 2, 1.049956710872963, 1943),
	(27, 2, 1.049956710872963, 1944),
	(27, 2, 1.049956710872963, 1945),
	(27, 2, 1.049956710872963, 1946),
	(27, 2, 1.049956710872963, 1947),
	(27, 2, 1.049956710872963, 1948),
	(27, 2, 1.049956710872963, 1949),
	(27, 2, 1.049956710872963, 1950),
	(27, 2, 1.049956710872963, 1951),
	(27, 2, 1.049956710872963, 1952),
	(27, 2, 1.049956710872963, 1953),
	(27, 2, 1.049956710872963, 1954),
	(27, 2, 1.049956710872963, 1955),
	(27, 2, 1.049956710872963, 1956),
	(27, 2, 1.049956710872963, 1957),
	(27, 2, 1.049956710872963, 1958),
	(27, 2, 1.049956710872963, 1959),
	(27, 2, 1.049956710872963, 1960),
	(27, 2, 1.049956710872963, 1961),
	(27, 2, 1.049956710872963, 1962),
	(27, 2, 1.049956710872963, 1963),
	(27, 2, 1.049956710872963, 1964),
	(27, 2, 1.049956710872963, 1965),
	(27, 2, 1.049956710872963, 1966),
	(27, 2, 1.049956710872963, 1967),
	(27, 2, 1.049956710872963, 1968),
	(27, 2, 1.049956710872963, 1969),
	(27, 2, 1.049956710872963, 1970),
	(27, 2, 1.049956710872963, 1971),
	(27, 2, 1.049956710872963, 1972),
	(27, 2, 1.049956710872963, 1973),
	(27, 2, 1.049956710872963, 1974),
	(27, 2, 1.049956710872963, 1975),
	(27, 2, 1.049956710872963, 1976),
	(27, 2, 1.049956710872963, 1977),
	(27, 2, 1.049956710872963, 1978),
	(27, 2, 1.049956710872963, 1979),
	(27, 2, 1.049956710872963, 1980),
	(27, 2, 1.049956710872963, 1981),
	(27, 2, 1.049956710872963, 1982),
	(27, 2, 1.049956710872963, 1983),
	(27, 2, 1.049956710872963, 1984),
	(27, 2, 1.049956710872963, 1985),
	(27, 2, 1.049956710872963, 1986),
	(27, 2, 1.049956710872963, 1987),
	(27, 2, 1.049956710872963, 1988),
	(27, 2, 1.049956710872963, 1989),
	(27, 2, 1.049956710872963, 1990),
	(27, 2, 1.049956710872963, 1991),
	(27, 2, 1.049956710872963, 1992),
	(27, 2, 1.049956710872963, 1993),
	(27, 2, 1.049956710872963, 1994),
	(27, 2, 1.049956710872963, 1995),
	(27, 2, 1.049956710872963, 1996),
	(27, 2, 1.049956710872963, 1997),
	(27, 2, 1.049956710872963, 1998),
	(27, 2, 1.049956710872963, 1999),
	(27, 2, 1.049956710872963, 2000),
	(27, 2, 1.049956710872963, 2001),
	(27, 2, 1.049956710872963, 2002),
	(27, 2, 1.049956710872963, 2003),
	(27, 2, 1.049956710872963, 2004),
	(27, 2, 1.049956710872963, 2005),
	(27, 2, 1.049956710872963, 2006),
	(27, 2, 1.049956710872963, 2007),
	(27, 2, 1.049956710872963, 2008),
	(27, 2, 1.049956710872963, 2009),
	(27, 2, 1.049956710872963, 2010),
	(27, 2, 1.049956710872963, 2011),
	(27, 2, 1.049956710872963, 2012),
	(27, 2, 1.049956710872963, 2013),
	(27, 2, 1.049956710872963, 2014),
	(27, 2, 1.049956710872963, 2015),
	(27, 2, 1.049956710872963, 2016),
	(27, 2, 1.049956710872963, 2017),
	(27, 2, 1.049956710872963, 2018),
	(27, 2, 1.049956710872963, 2019),
	(27, 2, 1.049956710872963, 2020),
	(27, 2, 1.049956710872963, 2021),
	(27, 2, 1.049956710872963, 2022),
	(27, 2, 1.049956710872963, 2023),
	(27, 2, 1.049956710872963, 2024),
	(27, 2, 1.049956710872963, 2025),
	(27, 2, 1.049956710872963, 2026),
	(27, 2, 1.049956710872963, 2027),
	(27, 2, 1.049956710872963, 2028),
	(27, 2, 1.049956710872963, 2029),
	(27, 2, 1.049956710872963, 2030),
	(27, 2, 1.049956710872963, 2031),
	(27, 2, 1.049956710872963, 2032),
	(27, 2, 1.049956710872963, 2033),
	(27, 2, 1.049956710872963, 2034),
	(27, 2, 1.049956710872963, 2035),
	(27, 2, 1.049956710872963, 2036),
	(27, 2, 1.049956710872963, 2037),
	(27, 2, 1.049956710872963, 2038),
	(27, 2, 1.049956710872963, 2039),
	(27, 2, 1.049956710872963, 2040),
	(27, 2, 1.049956710872963, 2041),
	(27, 2, 1.049956710872963, 2042),
	(27, 2, 1.049956710872963, 2043),
	(27, 2, 1.049956710872963, 2044),
	(27, 2, 1.049956710872963, 2045),
	(27, 2, 1.049956710872963, 2046),
	(27, 2, 1.049956710872963, 2047),
	(27, 2, 1.049956710872963, 2048),
	(27, 2, 1.049956710872963, 2049),
	(27, 2, 1.049956710872963, 2050),
	(27, 2, 1.049956710872963, 2051),
	(27, 2, 1.049956710872963, 2052),
	(27, 2, 1.049956710872963, 2053),
	(27, 2, 1.049956710872963, 2054),
	(27, 2, 1.049956710872963, 2055),
	(27, 2, 1.049956710872963, 2056),
	(27, 2, 1.049956710872963, 2057),
	(27, 2, 1.049956710872963, 2058),
	(27, 2, 1.049956710872963, 2059),
	(27, 2, 1.049956710872963, 2060),
	(27, 2, 1.049956710872963, 2061),
	(27, 2, 1.049956710872963, 2062),
	(27, 2, 1.049956710872963, 2063),
	(27, 2, 1.049956710872963, 2064),
	(27, 2, 1.049956710872963, 2065),
	(27, 2, 1.049956710872963, 2066),
	(27, 2, 1.049956710872963, 2067),
	(27, 2, 1.049956710872963, 2068),
	(27, 2, 1.049956710872963, 2069),
	(27, 2, 1.049956710872963, 2070),
	(27, 2, 1.049956710872963, 2071),
	(27, 2, 1.049956710872963, 2072),
	(27, 2, 1.049956710872963, 2073),
	(27, 2, 1.049956710872963, 2074),
	(27, 2, 1.049956710872963, 2075),
	(27, 2, 1.049956710872963, 2076),
	(27, 2, 1.049956710872963, 2077),
	(27, 2, 1.049956710872963, 2078),
	(27, 2, 1.049956710872963, 2079),
	(27, 2, 1.049956710872963, 2080),
	(27, 2, 1.049956710872963, 2081),
	(27, 2, 1.049956710872963, 2082),
	(27, 2, 1.049956710872963, 2083),
	(27, 2, 1.049956710872963, 2084),
	(27, 2, 1.049956710872963, 2085),
	(27, 2, 1.049956710872963, 2086),
	(27, 2, 1.049956710872963, 2087),
	(27, 2, 1.049956710872963, 2088),
	(27, 2, 1.049956710872963, 2089),
	(27, 2, 1.049956710872963, 2090),
	(27, 2, 1.049956710872963, 2091),
	(27, 2, 1.049956710872963, 2092),
	(27, 2, 1.049956710872963, 2093),
	(27, 2, 1.049956710872963, 2094),
	(27, 2, 1.049956710872963, 2095),
	(27, 2, 1.049956710872963, 2096),
	(27, 2, 1.049956710872963, 2097),
	(27, 2, 1.049956710872963, 2098),
	(27, 2, 1.049956710872963, 2099),
	(27, 2, 1.049956710872963, 2100),
	(27, 2, 1.049956710872963, 2101),
	(27, 2, 1.049956710872963, 2102),
	(27, 2, 1.049956710872963, 2103),
	(27, 2, 1.049956710872963, 2104),
	(27, 2, 1.049956710872963, 2105),
	(27, 2, 1.049956710872963, 2106),
	(27, 2, 1.049956710872963, 2107),
	(27, 2, 1.049956710872963, 2108),
	(27, 2, 1.049956710872963, 2109),
	(27, 2, 1.049956710872963, 2110),
	(27, 2, 1.049956710872963, 2111),
	(27, 2, 1.049956710872963, 2112),
	(27, 2, 1.049956710872963, 2113),
	(27, 2, 1.049956710872963, 2114),
	(27, 2, 1.049956710872963, 2115),
	(27, 2, 1.049956710872963, 2116),
	(27, 2, 1.049956710872963, 2117),
	(27, 2, 1.049956710872963, 2118),
	(27, 2, 1.049956710872963, 2119),
	(27, 2, 1.049956710872963, 2120),
	(27, 2, 1.049956710872963, 2121),
	(27, 2, 1.049956710872963, 2122),
	(27, 2, 1.049956710872963, 2123),
	(27, 2, 1.049956710872963, 2124),
	(27, 2, 1.049956710872963, 2125),
	(27, 2, 1.049956710872963, 2126),
	(27, 2, 1.049956710872963, 2127),
	(27, 2, 1.049956710872963, 2128),
	(27, 2, 1.049956710872963, 2129),
	(27, 2, 1.049956710872963, 2130),
	(27, 2, 1.049956710872963, 2131),
	(27, 2, 1.049956710872963, 2132),
	(27, 2, 1.049956710872963, 2133),
	(27, 2, 1.049956710872963, 2134),
	(27, 2, 1.049956710872963, 2135),
	(27, 2, 1.049956710872963, 2136),
	(27, 2, 1.049956710872963, 2137),
	(27, 2, 1.049956710872963, 2138),
	(27, 2, 1.049956710872963, 2139),
	(27, 2, 1.049956710872963, 2140),
	(27, 2, 1.049956710872963, 2141),
	(27, 2, 1.049956710872963, 2142),
	(27, 1, 0.5502570068202104, 2143),
	(27, 3, 1.5496564149257157, 2144),
	(27, 2, 1.049956710872963, 2145),
	(27, 2, 1.049956710872963, 2146),
	(27, 2, 1.049956710872963, 2147),
	(27, 2, 1.049956710872963, 2148),
	(27, 2, 1.049956710872963, 2149),
	(27, 2, 1.049956710872963, 2150),
	(27, 2, 1.049956710872963, 2151),
	(27, 2, 1.049956710872963, 2152),
	(27, 2, 1.049956710872963, 2153),
	(27, 2, 1.049956710872963, 2154),
	(27, 2, 1.049956710872963, 2155),
	(27, 2, 1.049956710872963, 2156),
	(27, 2, 1.049956710872963, 2157),
	(27, 2, 1.049956710872963, 2158),
	(27, 2, 1.049956710872963, 2159),
	(27, 2, 1.049956710872963, 2160),
	(27, 2, 1.049956710872963, 2161),
	(27, 2, 1.049956710872963, 2162),
	(27, 2, 1.049956710872963, 2163),
	(27, 2, 1.049956710872963, 2164),
	(27, 2, 1.049956710872963, 2165),
	(27, 2, 1.049956710872963, 2166),
	(27, 2, 1.049956710872963, 2167),
	(27, 2, 1.049956710872963, 2168),
	(27, 2, 1.049956710872963, 2169),
	(27, 2, 1.049956710872963, 2170),
	(27, 2, 1.049956710872963, 2171),
	(27, 2, 1.049956710872963, 2172),
	(27, 2, 1.049956710872963, 2173),
	(27, 2, 1.049956710872963, 2174),
	(27, 2, 1.049956710872963, 2175),
	(27, 2, 1.049956710872963, 2176),
	(27, 2, 1.049956710872963, 2177),
	(27, 2, 1.049956710872963, 2178),
	(27, 2, 1.049956710872963, 2179),
	(27, 2, 1.049956710872963, 2180),
	(27, 2, 1.049956710872963, 2181),
	(27, 2, 1.049956710872963, 2182),
	(27, 2, 1.049956710872963, 2183),
	(27, 2, 1.049956710872963, 2184),
	(27, 2, 1.049956710872963, 2185),
	(27, 2, 1.049956710872963, 2186),
	(27, 2, 1.049956710872963, 2187),
	(27, 2, 1.049956710872963, 2188),
	(27, 2, 1.049956710872963, 2189),
	(27, 2, 1.049956710872963, 2190),
	(27, 2, 1.049956710872963, 2191),
	(27, 2, 1.049956710872963, 2192),
	(27, 2, 1.049956710872963, 2193),
	(27, 2, 1.049956710872963, 2194),
	(27, 2, 1.049956710872963, 2195),
	(27, 2, 1.049956710872963, 2196),
	(27, 2, 1.049956710872963, 2197),
	(27, 2, 1.049956710872963, 2198),
	(27, 2, 1.049956710872963, 2199),
	(27, 2, 1.049956710872963, 2200),
	(27, 2, 1.049956710872963, 2201),
	(27, 2, 1.049956710872963, 2202),
	(27, 2, 1.049956710872963, 2203),
	(27, 2, 1.049956710872963, 2204),
	(27, 2, 1.049956710872963, 2205),
	(27, 2, 1.049956710872963, 2206),
	(27, 2, 1.049956710872963, 2207),
	(27, 2, 1.049956710872963, 2208),
	(27, 2, 1.049956710872963, 2209),
	(27, 2, 1.049956710872963, 2210),
	(27, 2, 1.049956710872963, 2211),
	(27, 2, 1.049956710872963, 2212),
	(27, 2, 1.049956710872963, 2213),
	(27, 2, 1.049956710872963, 2214),
	(27, 2, 1.049956710872963, 2215),
	(27, 2, 1.049956710872963, 2216),
	(27, 2, 1.049956710872963, 2217),
	(27, 2, 1.049956710872963, 2218),
	(27, 2, 1.049956710872963, 2219),
	(27, 2, 1.049956710872963, 2220),
	(27, 2, 1.049956710872963, 2221),
	(27, 2, 1.049956710872963, 2222),
	(27, 2, 1.049956710872963, 2223),
	(27, 2, 1.049956710872963, 2224),
	(27, 2, 1.049956710872963, 2225),
	(27, 2, 1.049956710872963, 2226),
	(27, 2, 1.049956710872963, 2227),
	(27, 2, 1.049956710872963, 2228),
	(27, 2, 1.049956710872963, 2229),
	(27, 2, 1.049956710872963, 2230),
	(27, 2, 1.049956710872963, 2231),
	(27, 2, 1.049956710872963, 2232),
	(27, 2, 1.049956710872963, 2233),
	(27, 2, 1.049956710872963, 2234),
	(27, 2, 1.049956710872963, 2235),
	(27, 2, 1.049956710872963, 2236),
	(27, 2, 1.049956710872963, 2237),
	(27, 2, 1.049956710872963, 2238),
	(27, 2, 1.049956710872963, 2239),
	(27, 2, 1.049956710872963, 2240),
	(27, 2, 1.049956710872963, 2241),
	(27, 2, 1.049956710872963, 2242),
	(27, 2, 1.049956710872963, 2243),
	(27, 2, 1.049956710872963, 2244),
	(27, 2, 1.049956710872963, 2245),
	(27, 2, 1.049956710872963, 2246),
	(27, 2, 1.049956710872963, 2247),
	(27, 2, 1.049956710872963, 2248),
	(27, 2, 1.049956710872963, 2249),
	(27, 2, 1.049956710872963, 2250),
	(27, 2, 1.049956710872963, 2251),
	(27, 2, 1.049956710872963, 2252),
	(27, 2, 1.049956710872963, 2253),
	(27, 2, 1.049956710872963, 2254),
	(27, 2, 1.049956710872963, 2255),
	(27, 2, 1.049956710872963, 2256),
	(27, 2, 1.049956710872963, 2257),
	(27, 2, 1.049956710872963, 2258),
	(27, 2, 1.049956710872963, 2259),
	(27, 2, 1.049956710872963, 2260),
	(27, 2, 1.049956710872963, 2261),
	(27, 2, 1.049956710872963, 2262),
	(27, 2, 1.049956710872963, 2263),
	(27, 2, 1.049956710872963, 2264),
	(27, 2, 1.049956710872963, 2265),
	(27, 2, 1.049956710872963, 2266),
	(27, 2, 1.049956710872963, 2267),
	(27, 2, 1.049956710872963, 2268),
	(27, 2, 1.049956710872963, 2269),
	(27, 2, 1.049956710872963, 2270),
	(27, 2, 1.049956710872963, 2271),
	(27, 2, 1.049956710872963, 2272),
	(27, 2, 1.049956710872963, 2273),
	(27, 2, 1.049956710872963, 2274),
	(27, 2, 1.049956710872963, 2275),
	(27, 2, 1.049956710872963, 2276),
	(27, 2, 1.049956710872963, 2277),
	(27, 2, 1.049956710872963, 2278),
	(27, 2, 1.049956710872963, 2279),
	(27, 2, 1.049956710872963, 2280),
	(27, 2, 1.049956710872963, 2281),
	(27, 2, 1.049956710872963, 2282),
	(27, 2, 1.049956710872963, 2283),
	(27, 2, 1.049956710872963, 2284),
	(27, 2, 1.049956710872963, 2285),
	(27, 1, 0.5502570068202104, 2286),
	(27, 3, 1.5496564149257157, 2287),
	(27, 2, 1.049956710872963, 2288),
	(27, 2, 1.049956710872963, 2289),
	(27, 2, 1.049956710872963, 2290),
	(27, 2, 1.049956710872963, 2291),
	(27, 2, 1.049956710872963, 2292),
	(27, 2, 1.049956710872963, 2293),
	(27, 2, 1.049956710872963, 2294),
	(27, 2, 1.049956710872963, 2295),
	(27, 2, 1.049956710872963, 2296),
	(27, 2, 1.049956710872963, 2297),
	(27, 2, 1.049956710872963, 2298),
	(27, 2, 1.049956710872963, 2299),
	(27, 2, 1.049956710872963, 2300),
	(27, 2, 1.049956710872963, 2301),
	(27, 2, 1.049956710872963, 2302),
	(27, 2, 1.049956710872963, 2303),
	(27, 2, 1.049956710872963, 2304),
	(27, 2, 1.049956710872963, 2305),
	(27, 2, 1.049956710872963, 2306),
	(27, 2, 1.049956710872963, 2307),
	(27, 2, 1.049956710872963, 2308),
	(27, 1, 0.5502570068202104, 2309),
	(27, 3, 1.5496564149257157, 2310),
	(27, 2, 1.049956710872963, 2311),
	(27, 2, 1.049956710872963, 2312),
	(27, 2, 1.049956710872963, 2313),
	(27, 2, 1.049956710872963, 2314),
	(27, 2, 1.049956710872963, 2315),
	(27, 2, 1.049956710872963, 2316),
	(27, 2, 1.049956710872963, 2317),
	(27, 2, 1.049956710872963, 2318),
	(27, 2, 1.049956710872963, 2319),
	(27, 1, 0.5502570068202104, 2320),
	(27, 3, 1.5496564149257157, 2321),
	(27, 2, 1.049956710872963, 2322),
	(27, 2, 1.049956710872963, 2323),
	(27, 2, 1.049956710872963, 2324),
	(27, 2, 1.049956710872963, 2325),
	(27, 2, 1.049956710872963, 2326),
	(27, 2, 1.049956710872963, 2327),
	(27, 2, 1.049956710872963, 2328),
	(27, 2, 1.049956710872963, 2329),
	(27, 2, 1.049956710872963, 2330),
	(27, 2, 1.049956710872963, 2331),
	(27, 2, 1.049956710872963, 2332),
	(27, 2, 1.049956710872963, 2333),
	(27, 2, 1.049956710872963, 2334),
	(27, 2, 1.049956710872963, 2335),
	(27, 2, 1.049956710872963, 2336),
	(27, 2, 1.049956710872963, 2337),
	(27, 2, 1.049956710872963, 2338),
	(27, 2, 1.049956710872963, 2339),
	(27, 2, 1.049956710872963, 2340),
	(27, 2, 1.049956710872963, 2341),
	(27, 2, 1.049956710872963, 2342),
	(27, 2, 1.049956710872963, 2343),
	(27, 2, 1.049956710872963, 2344),
	(27, 2, 1.049956710872963, 2345),
	(27, 2, 1.049956710872963, 2346),
	(27, 2, 1.049956710872963, 2347),
	(27, 2, 1.049956710872963, 2348),
	(27, 2, 1.049956710872963, 2349),
	(27, 2, 1.049956710872963, 2350),
	(27, 2, 1.049956710872963, 2351),
	(27, 2, 1.049956710872963, 2352),
	(27, 2, 1.049956710872963, 2353),
	(27, 2, 1.049956710872963, 2354),
	(27, 2, 1.049956710872963, 2355),
	(27, 2, 1.049956710872963, 2356),
	(27, 2, 1.049956710872963, 2357),
	(27, 2, 1.049956710872963, 2358),
	(27, 2, 1.049956710872963, 2359),
	(27, 2, 1.049956710872963, 2360),
	(27, 2, 1.049956710872963, 2361),
	(27, 2, 1.049956710872963, 2362),
	(27, 2, 1.049956710872963, 2363),
	(27, 2, 1.049956710872963, 2364),
	(27, 2, 1.049956710872963, 2365),
	(27, 2, 1.049956710872963, 2366),
	(27, 2, 1.049956710872963, 2367),
	(27, 2, 1.049956710872963, 2368),
	(27, 2, 1.049956710872963, 2369),
	(27, 2, 1.049956710872963, 2370),
	(27, 2, 1.049956710872963, 2371),
	(27, 2, 1.049956710872963, 2372),
	(27, 2, 1.049956710872963, 2373),
	(27, 2, 1.049956710872963, 2374),
	(27, 2, 1.049956710872963, 2375),
	(27, 2, 1.049956710872963, 2376),
	(27, 2, 1.049956710872963, 2377),
	(27, 2, 1.049956710872963, 2378),
	(27, 2, 1.049956710872963, 2379),
	(27, 2, 1.049956710872963, 2380),
	(27, 2, 1.049956710872963, 2381),
	(27, 2, 1.049956710872963, 2382),
	(27, 2, 1.049956710872963, 2383),
	(27, 2, 1.049956710872963, 2384),
	(27, 2, 1.049956710872963, 2385),
	(27, 1, 0.5502570068202104, 2386),
	(27, 3, 1.5496564149257157, 2387),
	(27, 2, 1.049956710872963, 2388),
	(27, 2, 1.049956710872963, 2389),
	(27, 2, 1.049956710872963, 2390),
	(27, 2, 1.049956710872963, 2391),
	(27, 2, 1.049956710872963, 2392),
	(27, 2, 1.049956710872963, 2393),
	(27, 2, 1.049956710872963, 2394),
	(27, 2, 1.049956710872963, 2395),
	(27, 2, 1.049956710872963, 2396),
	(27, 2, 1.049956710872963, 2397),
	(27, 2, 1.049956710872963, 2398),
	(27, 2, 1.049956710872963, 2399),
	(27, 2, 1.049956710872963, 2400),
	(27, 2, 1.049956710872963, 2401),
	(27, 2, 1.049956710872963, 2402),
	(27, 2, 1.049956710872963, 2403),
	(27, 2, 1.049956710872963, 2404),
	(27, 2, 1.049956710872963, 2405),
	(27, 2, 1.049956710872963, 2406),
	(27, 2, 1.049956710872963, 2407),
	(27, 2, 1.049956710872963, 2408),
	(27, 2, 1.049956710872963, 2409),
	(27, 2, 1.049956710872963, 2410),
	(27, 2, 1.049956710872963, 2411),
	(27, 2, 1.049956710872963, 2412),
	(27, 2, 1.049956710872963, 2413),
	(27, 2, 1.049956710872963, 2414),
	(27, 2, 1.049956710872963, 2415),
	(27, 2, 1.049956710872963, 2416),
	(27, 2, 1.049956710872963, 2417),
	(27, 2, 1.049956710872963, 2418),
	(27, 2, 1.049956710872963, 2419),
	(27, 2, 1.049956710872963, 2420),
	(27, 2, 1.049956710872963, 2421),
	(27, 2, 1.049956710872963, 2422),
	(27, 2, 1.049956710872963, 2423),
	(27, 2, 1.049956710872963, 2424),
	(27, 2, 1.049956710872963, 2425),
	(27, 2, 1.049956710872963, 2426),
	(27, 2, 1.049956710872963, 2427),
	(27, 2, 1.049956710872963, 2428),
	(27, 2, 1.049956710872963, 2429),
	(27, 2, 1.049956710872963, 2430),
	(27, 2, 1.049956710872963, 2431),
	(27, 2, 1.049956710872963, 2432),
	(27, 2, 1.049956710872963, 2433),
	(27, 2, 1.049956710872963, 2434),
	(27, 2, 1.049956710872963, 2435),
	(27, 2, 1.049956710872963, 2436),
	(27, 2, 1.049956710872963, 2437),
	(27, 2, 1.049956710872963, 2438),
	(27, 2, 1.049956710872963, 2439),
	(27, 2, 1.049956710872963, 2440),
	(27, 2, 1.049956710872963, 2441),
	(27, 2, 1.049956710872963, 2442),
	(27, 2, 1.049956710872963, 2443),
	(27, 2, 1.049956710872963, 2444),
	(27, 2, 1.049956710872963, 2445),
	(27, 2, 1.049956710872963, 2446),
	(27, 2, 1.049956710872963, 2447),
	(27, 2, 1.049956710872963, 2448),
	(27, 2, 1.049956710872963, 2449),
	(27, 2, 1.049956710872963, 2450),
	(27, 2, 1.049956710872963, 2451),
	(27, 2, 1.049956710872963, 2452),
	(27, 2, 1.049956710872963, 2453),
	(27, 2, 1.049956710872963, 2454),
	(27, 2, 1.049956710872963, 2455),
	(27, 2, 1.049956710872963, 2456),
	(27, 2, 1.049956710872963, 2457),
	(27, 2, 1.049956710872963, 2458),
	(27, 2, 1.049956710872963, 2459),
	(27, 2, 1.049956710872963, 2460),
	(27, 2, 1.049956710872963, 2461),
	(27, 2, 1.049956710872963, 2462),
	(27, 2, 1.049956710872963, 2463),
	(27, 2, 1.049956710872963, 2464),
	(27, 2, 1.049956710872963, 2465),
	(27, 2, 1.049956710872963, 2466),
	(27, 2, 1.049956710872963, 2467),
	(27, 2, 1.049956710872963, 2468),
	(27, 2, 1.049956710872963, 2469),
	(27, 2, 1.049956710872963, 2470),
	(27, 2, 1.049956710872963, 2471),
	(27, 2, 1.049956710872963, 2472),
	(27, 2, 1.049956710872963, 2473),
	(27, 2, 1.049956710872963, 2474),
	(27, 2, 1.049956710872963, 2475),
	(27, 2, 1.049956710872963, 2476),
	(27, 2, 1.049956710872963, 2477),
	(27, 2, 1.049956710872963, 2478),
	(27, 2, 1.049956710872963, 2479),
	(27, 2, 1.049956710872963, 2480),
	(27, 2, 1.049956710872963, 2481),
	(27, 2, 1.049956710872963, 2482),
	(27, 2, 1.049956710872963, 2483),
	(27, 2, 1.049956710872963, 2484),
	(27, 2, 1.049956710872963, 2485),
	(27, 2, 1.049956710872963, 2486),
	(27, 2, 1.049956710872963, 2487),
	(27, 2, 1.049956710872963, 2488),
	(27, 2, 1.049956710872963, 2489),
	(27, 2, 1.049956710872963, 2490),
	(27, 2, 1.049956710872963, 2491),
	(27, 2, 1.049956710872963, 2492),
	(27, 2, 1.049956710872963, 2493),
	(27, 2, 1.049956710872963, 2494),
	(27, 2, 1.049956710872963, 2495),
	(27, 2, 1.049956710872963, 2496),
	(27, 2, 1.049956710872963, 2497),
	(27, 2, 1.049956710872963, 2498),
	(27, 2, 1.049956710872963, 2499),
	(27, 2, 1.049956710872963, 2500),
	(27, 2, 1.049956710872963, 2501),
	(27, 2, 1.049956710872963, 2502),
	(27, 2, 1.049956710872963, 2503),
	(27, 2, 1.049956710872963, 2504),
	(27, 2, 1.049956710872963, 2505),
	(27, 2, 1.049956710872963, 2506),
	(27, 2, 1.049956710872963, 2507),
	(27, 2, 1.049956710872963, 2508),
	(27, 2, 1.049956710872963, 2509),
	(27, 2, 1.049956710872963, 2510),
	(27, 2, 1.049956710872963, 2511),
	(27, 2, 1.049956710872963, 2512),
	(27, 2, 1.049956710872963, 2513),
	(27, 2, 1.049956710872963, 2514),
	(27, 2, 1.049956710872963, 2515),
	(27, 2, 1.049956710872963, 2516),
	(27, 2, 1.049956710872963, 2517),
	(27, 2, 1.049956710872963, 2518),
	(27, 2, 1.049956710872963, 2519),
	(27, 2, 1.049956710872963, 2520),
	(27, 2, 1.049956710872963, 2521),
	(27, 2, 1.049956710872963, 2522),
	(27, 2, 1.049956710872963, 2523),
	(27, 2, 1.049956710872963, 2524),
	(27, 2, 1.049956710872963, 2525),
	(27, 2, 1.049956710872963, 2526),
	(27, 2, 1.049956710872963, 2527),
	(27, 2, 1.049956710872963, 2528),
	(27, 2, 1.049956710872963, 2529),
	(27, 2, 1.049956710872963, 2530),
	(27, 2, 1.049956710872963, 2531),
	(27, 2, 1.049956710872963, 2532),
	(27, 2, 1.049956710872963, 2533),
	(27, 2, 1.049956710872963, 2534),
	(27, 2, 1.049956710872963, 2535),
	(27, 2, 1.049956710872963, 2536),
	(27, 2, 1.049956710872963, 2537),
	(27, 2, 1.049956710872963, 2538),
	(27, 2, 1.049956710872963, 2539),
	(27, 2, 1.049956710872963, 2540),
	(27, 2, 1.049956710872963, 2541),
	(27, 2, 1.049956710872963, 2542),
	(27, 2, 1.049956710872963, 2543),
	(27, 2, 1.049956710872963, 2544),
	(27, 2, 1.049956710872963, 2545),
	(27, 2, 1.049956710872963, 2546),
	(27, 2, 1.049956710872963, 2547),
	(27, 2, 1.049956710872963, 2548),
	(27, 2, 1.049956710872963, 2549),
	(27, 2, 1.049956710872963, 2550),
	(27, 2, 1.049956710872963, 2551),
	(27, 2, 1.049956710872963, 2552),
	(27, 2, 1.049956710872963, 2553),
	(27, 2, 1.049956710872963, 2554),
	(27, 2, 1.049956710872963, 2555),
	(27, 2, 1.049956710872963, 2556),
	(27, 2, 1.049956710872963, 2557),
	(27, 2, 1.049956710872963, 2558),
	(27, 2, 1.049956710872963, 2559),
	(27, 2, 1.049956710872963, 2560),
	(27, 2, 1.049956710872963, 2561),
	(27, 2, 1.049956710872963, 2562),
	(27, 2, 1.049956710872963, 2563),
	(27, 2, 1.049956710872963, 2564),
	(27, 2, 1.049956710872963, 2565),
	(27, 2, 1.049956710872963, 2566),
	(27, 2, 1.049956710872963, 2567),
	(27, 2, 1.049956710872963, 2568),
	(27, 2, 1.049956710872963, 2569),
	(27, 2, 1.049956710872963, 2570),
	(27, 2, 1.049956710872963, 2571),
	(27, 2, 1.049956710872963, 2572),
	(27, 2, 1.049956710872963, 2573),
	(27, 2, 1.049956710872963, 2574),
	(27, 2, 1.049956710872963, 2575),
	(27, 2, 1.049956710872963, 2576),
	(27, 2, 1.049956710872963, 2577),
	(27, 2, 1.049956710872963, 2578),
	(27, 2, 1.049956710872963, 2579),
	(27, 2, 1.049956710872963, 2580),
	(27, 2, 1.049956710872963, 2581),
	(27, 2, 1.049956710872963, 2582),
	(27, 2, 1.049956710872963, 2583),
	(27, 2, 1.049956710872963, 2584),
	(27, 2, 1.049956710872963, 2585),
	(27, 2, 1.049956710872963, 2586),
	(27, 2, 1.049956710872963, 2587),
	(27, 2, 1.049956710872963, 2588),
	(27, 2, 1.049956710872963, 2589),
	(27, 2, 1.049956710872963, 2590),
	(27, 2, 1.049956710872963, 2591),
	(27, 2, 1.049956710872963, 2592),
	(27, 2, 1.049956710872963, 2593),
	(27, 2, 1.049956710872963, 2594),
	(27, 2, 1.049956710872963, 2595),
	(27, 2, 1.049956710872963, 2596),
	(27, 2, 1.049956710872963, 2597),
	(27, 2, 1.049956710872963, 2598),
	(27, 2, 1.049956710872963, 2599),
	(27, 2, 1.049956710872963, 2600),
	(27, 2, 1.049956710872963, 2601),
	(27, 2, 1.049956710872963, 2602),
	(27, 2, 1.049956710872963, 2603),
	(27, 2, 1.049956710872963, 2604),
	(27, 2, 1.049956710872963, 2605),
	(27, 2, 1.049956710872963, 2606),
	(27, 2, 1.049956710872963, 2607),
	(27, 2, 1.049956710872963, 2608),
	(27, 2, 1.049956710872963, 2609),
	(27, 2, 1.049956710872963, 2610),
	(27, 2, 1.049956710872963, 2611),
	(27, 2, 1.049956710872963, 2612),
	(27, 2, 1.049956710872963, 2613),
	(27, 2, 1.049956710872963, 2614),
	(27, 2, 1.049956710872963, 2615),
	(27, 2, 1.049956710872963, 2616),
	(27, 2, 1.049956710872963, 2617),
	(27, 2, 1.049956710872963, 2618),
	(27, 2, 1.049956710872963, 2619),
	(27, 2, 1.049956710872963, 2620),
	(27, 2, 1.049956710872963, 2621),
	(27, 2, 1.049956710872963, 2622),
	(27, 2, 1.049956710872963, 2623),
	(27, 2, 1.049956710872963, 2624),
	(27, 2, 1.049956710872963, 2625),
	(27, 2, 1.049956710872963, 2626),
	(27, 2, 1.049956710872963, 2627),
	(27, 2, 1.049956710872963, 2628),
	(27, 2, 1.049956710872963, 2629),
	(27, 2, 1.049956710872963, 2630),
	(27, 2, 1.049956710872963, 2631),
	(27, 2, 1.049956710872963, 2632),
	(27, 2, 1.049956710872963, 2633),
	(27, 2, 1.049956710872963, 2634),
	(27, 2, 1.049956710872963, 2635),
	(27, 2, 1.049956710872963, 2636),
	(27, 2, 1.049956710872963, 2637),
	(27, 2, 1.049956710872963, 2638),
	(27, 2, 1.049956710872963, 2639),
	(27, 2, 1.049956710872963, 2640),
	(27, 2, 1.049956710872963, 2641),
	(27, 2, 1.049956710872963, 2642),
	(27, 2, 1.049956710872963, 2643),
	(27, 2, 1.049956710872963, 2644),
	(27, 2, 1.049956710872963, 2645),
	(27, 2, 1.049956710872963, 2646),
	(27, 2, 1.049956710872963, 2647),
	(27, 2, 1.049956710872963, 2648),
	(27, 2, 1.049956710872963, 2649),
	(27, 2, 1.049956710872963, 2650),
	(27, 2, 1.049956710872963, 2651),
	(27, 2, 1.049956710872963, 2652),
	(27, 2, 1.049956710872963, 2653),
	(27, 2, 1.049956710872963, 2654),
	(27, 1, 0.5502570068202104, 2655),
	(27, 3, 1.5496564149257157, 2656),
	(27, 1, 0.5502570068202104, 2657),
	(27, 3, 1.5496564149257157, 2658),
	(27, 2, 1.049956710872963, 2659),
	(27, 2, 1.049956710872963, 2660),
	(27, 2, 1.049956710872963, 2661),
	(27, 2, 1.049956710872963, 2662),
	(27, 2, 1.049956710872963, 2663),
	(27, 2, 1.049956710872963, 2664),
	(27, 2, 1.049956710872963, 2665),
	(27, 2, 1.049956710872963, 2666),
	(27, 2, 1.049956710872963, 2667),
	(27, 2, 1.049956710872963, 2668),
	(27, 2, 1.049956710872963, 2669),
	(27, 2, 1.049956710872963, 2670),
	(27, 2, 1.049956710872963, 2671),
	(27, 2, 1.049956710872963, 2672),
	(27, 2, 1.049956710872963, 2673),
	(27, 2, 1.049956710872963, 2674),
	(27, 2, 1.049956710872963, 2675),
	(27, 2, 1.049956710872963, 2676),
	(27, 2, 1.049956710872963, 2677),
	(27, 2, 1.049956710872963, 2678),
	(27, 2, 1.049956710872963, 2679),
	(27, 2, 1.049956710872963, 2680),
	(27, 2, 1.049956710872963, 2681),
	(27, 2, 1.049956710872963, 2682),
	(27, 2, 1.049956710872963, 2683),
	(27, 2, 1.049956710872963, 2684),
	(27, 2, 1.049956710872963, 2685),
	(27, 2, 1.049956710872963, 2686),
	(27, 2, 1.049956710872963, 2687),
	(27, 2, 1.049956710872963, 2688),
	(27, 2, 1.049956710872963, 2689),
	(27, 2, 1.049956710872963, 2690),
	(27, 2, 1.049956710872963, 2691),
	(27, 2, 1.049956710872963, 2692),
	(27, 2, 1.049956710872963, 2693),
	(27, 2, 1.049956710872963, 2694),
	(27, 2, 1.049956710872963, 2695),
	(27, 2, 1.049956710872963, 2696),
	(27, 2, 1.049956710872963, 2697),
	(27, 2, 1.049956710872963, 2698),
	(27, 2, 1.049956710872963, 2699),
	(27, 2, 1.049956710872963, 2700),
	(27, 2, 1.049956710872963, 2701),
	(27, 2, 1.049956710872963, 2702),
	(27, 2, 1.049956710872963, 2703),
	(27, 2, 1.049956710872963, 2704),
	(27, 2, 1.049956710872963, 2705),
	(27, 2, 1.049956710872963, 2706),
	(27, 2, 1.049956710872963, 2707),
	(27, 2, 1.049956710872963, 2708),
	(27, 2, 1.049956710872963, 2709),
	(27, 2, 1.049956710872963, 2710),
	(27, 2, 1.049956710872963, 2711),
	(27, 2, 1.049956710872963, 2712),
	(27, 2, 1.049956710872963, 2713),
	(27, 2, 1.049956710872963, 2714),
	(27, 2, 1.049956710872963, 2715),
	(27, 2, 1.049956710872963, 2716),
	(27, 2, 1.049956710872963, 2717),
	(27, 2, 1.049956710872963, 2718),
	(27, 2, 1.049956710872963, 2719),
	(27, 2, 1.049956710872963, 2720),
	(27, 2, 1.049956710872963, 2721),
	(27, 2, 1.049956710872963, 2722),
	(27, 2, 1.049956710872963, 2723),
	(27, 2, 1.049956710872963, 2724),
	(27, 2, 1.049956710872963, 2725),
	(27, 2, 1.049956710872963, 2726),
	(27, 2, 1.049956710872963, 2727),
	(27, 2, 1.049956710872963, 2728),
	(27, 2, 1.049956710872963, 2729),
	(27, 2, 1.049956710872963, 2730),
	(27, 2, 1.049956710872963, 2731),
	(27, 2, 1.049956710872963, 2732),
	(27, 2, 1.049956710872963, 2733),
	(27, 2, 1.049956710872963, 2734),
	(27, 2, 1.049956710872963, 2735),
	(27, 2, 1.049956710872963, 2736),
	(27, 2, 1.049956710872963, 2737),
	(27, 2, 1.049956710872963, 2738),
	(27, 2, 1.049956710872963, 2739),
	(27, 2, 1.049956710872963, 2740),
	(27, 2, 1.049956710872963, 2741),
	(27, 2, 1.049956710872963, 2742),
	(27, 2, 1.049956710872963, 2743),
	(27, 2, 1.049956710872963, 2744),
	(27, 2, 1.049956710872963, 2745),
	(27, 2, 1.049956710872963, 2746),
	(27, 2, 1.049956710872963, 2747),
	(27, 2, 1.049956710872963, 2748),
	(27, 2, 1.049956710872963, 2749),
	(27, 2, 1.049956710872963, 2750),
	(27, 2, 1.049956710872963, 2751),
	(27, 2, 1.049956710872963, 2752),
	(27, 2, 1.049956710872963, 2753),
	(27, 2, 1.049956710872963, 2754),
	(27, 2, 1.049956710872963, 2755),
	(27, 2, 1.049956710872963, 2756),
	(27, 2, 1.049956710872963, 2757),
	(27, 2, 1.049956710872963, 2758),
	(27, 2, 1.049956710872963, 2759),
	(27, 2, 1.049956710872963, 2760),
	(27, 2, 1.049956710872963, 2761),
	(27, 2, 1.049956710872963, 2762);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.migrations VALUES
	(1, 0, true, '2027-01-02 19:31:55.09475'),
	(2, 1, true, '2027-01-02 19:31:55.14961'),
	(3, 2, true, '2027-01-02 19:31:55.14996'),
	(4, 3, true, '2027-01-02 19:31:55.159146'),
	(5, 4, true, '2027-01-02 19:31:55.171649'),
	(6, 5, true, '2027-01-02 19:31:55.181949'),
	(7, 6, true, '2027-01-02 19:31:55.186065'),
	(8, 7, true, '2027-01-02 19:31:55.196912'),
	(9, 8, true, '2027-01-02 19:31:55.198473'),
	(10, 9, true, '2027-01-02 19:31:55.202926'),
	(11, 10, true, '2027-01-02 19:31:55.209549'),
	(12, 11, true, '2027-01-02 19:31:55.217623'),
	(13, 12, true, '2027-01-02 19:31:55.218943'),
	(14, 13, true, '2027-01-02 19:31:55.222858'),
	(15, 14, true, '2027-01-02 19:31:55.228186'),
	(16, 15, true, '2027-01-02 19:31:55.229841');


--
-- Data for Name: model_names; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.model_names OVERRIDING SYSTEM VALUE VALUES
	(1, 'base', 1, NULL, 'perceptrail', '2027-01-02 19:31:55.509247+00'),
	(2, 'base', 8, 1, 'perceptrail', '2027-01-02 19:31:55.977841+00'),
	(3, 'sparse', 9, NULL, 'perceptrail', '2027-01-02 19:31:56.035382+00'),
	(4, 'churn', 17, NULL, 'perceptrail', '2027-01-02 19:31:56.676346+00'),
	(5, 'base', 1, NULL, 'perceptrail', '2027-01-02 19:31:56.720526+00'),
	(6, 'swept', 22, NULL, 'perceptrail', '2027-01-02 19:31:56.805122+00'),
	(7, 'gone', 25, NULL, 'perceptrail', '2027-01-02 19:31:56.98538+00'),
	(8, 'twin', 26, NULL, 'perceptrail', '2027-01-02 19:31:58.417954+00'),
	(9, 'twin', 28, 8, 'perceptrail', '2027-01-02 19:32:00.983042+00');


--
-- Data for Name: removals; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.removals OVERRIDING SYSTEM VALUE VALUES
	(1, 'job', 25, 'gone', 'e5aa396e6456eccee02b41910a03589f3e2250e7572a07cb2fb1b452e1655c05', '{"id": 25, "form": "primal", "init": "zero", "keep": "auto", "name": "gone", "seed": 0, "error": null, "gamma": null, "queue": "default", "scale": "none", "state": "succeeded", "degree": null, "epochs": 1, "format": 1, "kernel": "linear", "margin": 0, "holdout": 0, "mistake": "margin", "no_bias": false, "timeout": null, "updates": 9, "deadline": null, "from_job": null, "priority": 2, "init_bias": 0, "takeovers": 0, "dataset_id": 1, "max_epochs": 1, "started_at": "2027-01-02T19:31:56.980686+00:00", "finished_at": "2027-01-02T19:31:56.985669+00:00", "max_updates": 1000000, "stop_reason": "max_epochs", "waiting_for": null, "class_weight": "none", "sample_order": "cyclic", "submitted_at": "2027-01-02T19:31:56.966566+00:00", "submitted_by": "perceptrail", "learning_rate": 1}', 'perceptrail', '2027-01-02 19:31:57.050504+00'),
	(2, 'job', 26, 'twin', '7fb20b949986572c125f70082c40843411d0e164ca0a16c27e8c6ed4b985b6b9', '{"id": 26, "form": "primal", "init": "zero", "keep": "average", "name": "twin", "seed": 0, "error": null, "gamma": null, "queue": "stopped", "scale": "standard", "state": "succeeded", "degree": null, "epochs": 3000, "format": 1, "kernel": "linear", "margin": 0, "holdout": 0, "mistake": "margin", "no_bias": false, "timeout": null, "updates": 6002, "deadline": null, "from_job": null, "priority": 2, "init_bias": 0, "takeovers": 0, "dataset_id": 6, "max_epochs": 3000, "started_at": "2027-01-02T19:31:58.378649+00:00", "finished_at": "2027-01-02T19:31:58.418264+00:00", "max_updates": 1000000, "stop_reason": "max_epochs", "waiting_for": null, "class_weight": "none", "sample_order": "shuffle", "submitted_at": "2027-01-02T19:31:58.350719+00:00", "submitted_by": "perceptrail", "learning_rate": 1}', 'perceptrail', '2027-01-02 19:31:58.57047+00'),
	(3, 'job', 28, 'twin', 'b2b45ee797f7d6886bba26791edb016d559aa119f7106cdd22672db7a38653bf', '{"id": 28, "form": "primal", "init": "zero", "keep": "auto", "name": "twin", "seed": 0, "error": null, "gamma": null, "queue": "waiting", "scale": "none", "state": "succeeded", "degree": null, "epochs": 5, "format": 1, "kernel": "linear", "margin": 0, "holdout": 0, "mistake": "margin", "no_bias": false, "timeout": null, "updates": 34, "deadline": null, "from_job": null, "priority": 2, "init_bias": 0, "takeovers": 0, "dataset_id": 2, "max_epochs": 5, "started_at": "2027-01-02T19:32:00.972952+00:00", "finished_at": "2027-01-02T19:32:00.983335+00:00", "max_updates": 1000000, "stop_reason": "max_epochs", "waiting_for": null, "class_weight": "none", "sample_order": "shuffle", "submitted_at": "2027-01-02T19:32:00.941412+00:00", "submitted_by": "perceptrail", "learning_rate": 1}', 'perceptrail', '2027-01-02 19:32:01.148125+00');


--
-- Data for Name: results; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.results VALUES
	(1, 'average', 6, 0.875, NULL, 0.1573109094534897, 'dcf6998408426bff249d29ba8be079c0de5c3e28aad1934f6f5d5762c32b7a6c'),
	(2, 'best', 2, 0.9444444444444444, 0.8333333333333334, 6.492499999999999, 'd8173acb29e4d119b2a817d6e471df00239c807bb42c5d153d17324bdecc826d'),
	(3, 'average', 6, 0.9166666666666666, NULL, 22.569453125000003, 'e3c46c78ddff5874d19cdd1e1799d670db1652914995ce672cdbd905d29ca37b'),
	(4, 'last', 6, 0.85, 0.75, 10.42013870210485, '4f813d2b64a65238bf07a6e02428e184b84867e9dadb1ec1133cdfcc11aa140c'),
	(5, 'last', 2, 0.875, NULL, 11.288750000000002, '932ecf24c56e6f8d76ff6af75a83b21f5959650873f21a0c425184e1d0d6a331'),
	(6, 'last', 6, 0.875, NULL, 4.319062500000001, '52f860c02b84ca38da707b57d497ff1d4cbfbeac77e1a6dc6f756231dabff1cb'),
	(7, 'best', 5, 0.9166666666666666, NULL, 1.291848500920966, 'b0de6314fbe08c9d9b55cd16cbc5c8e24d479f99474db40f7fd3b63750e3bbeb'),
	(8, 'last', 6, 0.7916666666666666, NULL, 3.454662160293459, 'b3f9e3a81cc621b7564f460315c82ad071ca3a3d7839a648f8a91d4226fb8631'),
	(9, 'average', 6, 0.9166666666666666, NULL, 0.6015344365306903, '713d04a7ed2746b36eba0f5def2c18795cae7446dfbafe424d49c27d0f912407'),
	(10, 'average', 6, 0.9166666666666666, NULL, 0.9768818593243183, '5c6597d80dde7b1181e28813de5800936ea9fd029893f9477c493bda1100c80a'),
	(11, 'average', 6, 0.8333333333333334, NULL, 0.95508705946569, '269ce685dbe8effcf12370cb8b7626bbb14b503a0fe574a93db2aa2cd53645a0'),
	(12, 'last', 5, 1, 1, 0, '4b301ea37d83b9c22e5d95002b9132962eb222d00f27a53ca13ab1d56ff9b2a8'),
	(13, 'best', 6, 1, NULL, 0, '1e1815bb493c0ffcc21f79aa422dfd383d576ca4826e7c91f8ccd5ce8cfd6c88'),
	(14, 'average', 3, 1, NULL, 0, 'c20666d708e0764fb345ac4a74e051b88bac3aadbd6803aa6cf19c1822c99c27'),
	(15, 'last', 3, 1, NULL, 0, '806cd3d6c74b606813bf9ae8a0c0b02852859d0dacc3b1954adcae5311a3662b'),
	(16, 'last', 6, 1, NULL, 0, '6a9d448f377d28970811e65bc33d36891dc98aae737ae05323cb25af83a8f40a'),
	(17, 'last', 6, 0.875, NULL, 4.91690756302521, 'd3fe11f0c294e9bc5c9c30aeedee397e088ab81165505e2164e6ef46a9824f39'),
	(22, 'average', 4, 0.8333333333333334, NULL, 15.09178385416667, 'f7412403a1908ace03dd5f06fdc072f1566880c62426b078720788f7a2efee1e');


--
-- Data for Name: samples; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.samples VALUES
	(1, 2, 1, '0', 'k0', '{1.025,-2.35,0,-4.2}', NULL),
	(1, 3, 2, '1', 'k1', '{-1.3,2.6,-1.875,7.9}', NULL),
	(1, 4, 3, '0', 'k2', '{0,0,4.35,0}', NULL),
	(1, 5, 4, '1', 'k3', '{-0.925,-0.6,0,5.9}', NULL),
	(1, 6, 5, '0', 'k4', '{1.775,1.35,4.725,1.9}', NULL),
	(1, 7, 6, '1', 'k5', '{0,0,-1.125,0}', NULL),
	(1, 8, 7, '0', 'k6', '{0.625,0.15,0,3.9}', NULL),
	(1, 9, 8, '1', 'k7', '{-0.7,2.05,2.25,-0.2}', NULL),
	(1, 10, 9, '0', 'k8', '{0,0,3.9,0}', NULL),
	(1, 11, 10, '1', 'k9', '{-0.85,2.85,0,5.8}', NULL),
	(1, 12, 11, '0', 'k10', '{0.325,1.75,2.7,-4.3}', NULL),
	(1, 13, 12, '1', 'k11', '{0,0,-0.15,0}', NULL),
	(1, 14, 13, '0', 'k12', '{1.175,-0.5,0,-4.4}', NULL),
	(1, 15, 14, '1', 'k13', '{0.85,3.4,1.65,5.6}', NULL),
	(1, 16, 15, '0', 'k14', '{0,0,6.3,0}', NULL),
	(1, 17, 16, '1', 'k15', '{0.175,3.15,0,-0.6}', NULL),
	(1, 18, 17, '0', 'k16', '{-0.175,-1,3.525,3.4}', NULL),
	(1, 19, 18, '1', 'k17', '{0,0,-3.9,0}', NULL),
	(1, 20, 19, '0', 'k18', '{0.15,0.75,0,1.2}', NULL),
	(1, 21, 20, '1', 'k19', '{0.825,1.6,-3.675,5.1}', NULL),
	(1, 22, 21, '0', 'k20', '{0,0,3.975,0}', NULL),
	(1, 23, 22, '1', 'k21', '{-0.375,0.3,0,6.9}', NULL),
	(1, 24, 23, '0', 'k22', '{0.275,-1.85,-0.375,4.8}', NULL),
	(1, 25, 24, '1', 'k23', '{0,0,2.775,0}', NULL),
	(2, 2, 1, '0', 'k0', '{1.025,1.65,0,-0.2}', NULL),
	(2, 3, 2, '1', 'k1', '{0.7,0.6,1.125,11.9}', NULL),
	(2, 4, 3, '2', 'k2', '{0,0,7.35,0}', NULL),
	(2, 5, 4, '0', 'k3', '{0.075,1.4,0,5.9}', NULL),
	(2, 6, 5, '1', 'k4', '{2.775,1.35,4.725,9.9}', NULL),
	(2, 7, 6, '2', 'k5', '{0,0,4.875,0}', NULL),
	(2, 8, 7, '0', 'k6', '{0.625,4.15,0,7.9}', NULL),
	(2, 9, 8, '1', 'k7', '{1.3,0.05,5.25,3.8}', NULL),
	(2, 10, 9, '2', 'k8', '{0,0,6.9,0}', NULL),
	(2, 11, 10, '0', 'k9', '{0.15,4.85,0,5.8}', NULL),
	(2, 12, 11, '1', 'k10', '{1.325,1.75,2.7,3.7}', NULL),
	(2, 13, 12, '2', 'k11', '{0,0,5.85,0}', NULL),
	(2, 14, 13, '0', 'k12', '{1.175,3.5,0,-0.4}', NULL),
	(2, 15, 14, '1', 'k13', '{2.85,1.4,4.65,9.6}', NULL),
	(2, 16, 15, '2', 'k14', '{0,0,9.3,0}', NULL),
	(2, 17, 16, '0', 'k15', '{1.175,5.15,0,-0.6}', NULL),
	(2, 18, 17, '1', 'k16', '{0.825,-1,3.525,11.4}', NULL),
	(2, 19, 18, '2', 'k17', '{0,0,2.1,0}', NULL),
	(2, 20, 19, '0', 'k18', '{0.15,4.75,0,5.2}', NULL),
	(2, 21, 20, '1', 'k19', '{2.825,-0.4,-0.675,9.1}', NULL),
	(2, 22, 21, '2', 'k20', '{0,0,6.975,0}', NULL),
	(2, 23, 22, '0', 'k21', '{0.625,2.3,0,6.9}', NULL),
	(2, 24, 23, '1', 'k22', '{1.275,-1.85,-0.375,12.8}', NULL),
	(2, 25, 24, '2', 'k23', '{0,0,8.775,0}', NULL),
	(3, 1, 1, '0', NULL, '{1.025,-2.35,-4.2}', '{1,2,4}'),
	(3, 2, 2, '1', NULL, '{-1.3,2.6,-1.875,7.9}', '{1,2,3,4}'),
	(3, 3, 3, '0', NULL, '{4.35}', '{3}'),
	(3, 4, 4, '1', NULL, '{-0.925,-0.6,5.9}', '{1,2,4}'),
	(3, 5, 5, '0', NULL, '{1.775,1.35,4.725,1.9}', '{1,2,3,4}'),
	(3, 6, 6, '1', NULL, '{-1.125}', '{3}'),
	(3, 7, 7, '0', NULL, '{0.625,0.15,3.9}', '{1,2,4}'),
	(3, 8, 8, '1', NULL, '{-0.7,2.05,2.25,-0.2}', '{1,2,3,4}'),
	(3, 9, 9, '0', NULL, '{3.9}', '{3}'),
	(3, 10, 10, '1', NULL, '{-0.85,2.85,5.8}', '{1,2,4}'),
	(3, 11, 11, '0', NULL, '{0.325,1.75,2.7,-4.3}', '{1,2,3,4}'),
	(3, 12, 12, '1', NULL, '{-0.15}', '{3}'),
	(3, 13, 13, '0', NULL, '{1.175,-0.5,-4.4}', '{1,2,4}'),
	(3, 14, 14, '1', NULL, '{0.85,3.4,1.65,5.6}', '{1,2,3,4}'),
	(3, 15, 15, '0', NULL, '{6.3}', '{3}'),
	(3, 16, 16, '1', NULL, '{0.175,3.15,-0.6}', '{1,2,4}'),
	(3, 17, 17, '0', NULL, '{-0.175,-1,3.525,3.4}', '{1,2,3,4}'),
	(3, 18, 18, '1', NULL, '{-3.9}', '{3}'),
	(3, 19, 19, '0', NULL, '{0.15,0.75,1.2}', '{1,2,4}'),
	(3, 20, 20, '1', NULL, '{0.825,1.6,-3.675,5.1}', '{1,2,3,4}'),
	(3, 21, 21, '0', NULL, '{3.975}', '{3}'),
	(3, 22, 22, '1', NULL, '{-0.375,0.3,6.9}', '{1,2,4}'),
	(3, 23, 23, '0', NULL, '{0.275,-1.85,-0.375,4.8}', '{1,2,3,4}'),
	(3, 24, 24, '1', NULL, '{2.775}', '{3}'),
	(4, 1, 1, '0', NULL, '{1.025,1.65,-0.2}', '{1,2,4}'),
	(4, 2, 2, '1', NULL, '{0.7,0.6,1.125,11.9}', '{1,2,3,4}'),
	(4, 3, 3, '2', NULL, '{7.35}', '{3}'),
	(4, 4, 4, '0', NULL, '{0.075,1.4,5.9}', '{1,2,4}'),
	(4, 5, 5, '1', NULL, '{2.775,1.35,4.725,9.9}', '{1,2,3,4}'),
	(4, 6, 6, '2', NULL, '{4.875}', '{3}'),
	(4, 7, 7, '0', NULL, '{0.625,4.15,7.9}', '{1,2,4}'),
	(4, 8, 8, '1', NULL, '{1.3,0.05,5.25,3.8}', '{1,2,3,4}'),
	(4, 9, 9, '2', NULL, '{6.9}', '{3}'),
	(4, 10, 10, '0', NULL, '{0.15,4.85,5.8}', '{1,2,4}'),
	(4, 11, 11, '1', NULL, '{1.325,1.75,2.7,3.7}', '{1,2,3,4}'),
	(4, 12, 12, '2', NULL, '{5.85}', '{3}'),
	(4, 13, 13, '0', NULL, '{1.175,3.5,-0.4}', '{1,2,4}'),
	(4, 14, 14, '1', NULL, '{2.85,1.4,4.65,9.6}', '{1,2,3,4}'),
	(4, 15, 15, '2', NULL, '{9.3}', '{3}'),
	(4, 16, 16, '0', NULL, '{1.175,5.15,-0.6}', '{1,2,4}'),
	(4, 17, 17, '1', NULL, '{0.825,-1,3.525,11.4}', '{1,2,3,4}'),
	(4, 18, 18, '2', NULL, '{2.1}', '{3}'),
	(4, 19, 19, '0', NULL, '{0.15,4.75,5.2}', '{1,2,4}'),
	(4, 20, 20, '1', NULL, '{2.825,-0.4,-0.675,9.1}', '{1,2,3,4}'),
	(4, 21, 21, '2', NULL, '{6.975}', '{3}'),
	(4, 22, 22, '0', NULL, '{0.625,2.3,6.9}', '{1,2,4}'),
	(4, 23, 23, '1', NULL, '{1.275,-1.85,-0.375,12.8}', '{1,2,3,4}'),
	(4, 24, 24, '2', NULL, '{8.775}', '{3}'),
	(5, 2, 1, 'a', NULL, '{1e+200}', NULL),
	(5, 3, 2, 'b', NULL, '{-1e+200}', NULL),
	(6, 2, 1, 'a', NULL, '{1}', NULL),
	(6, 3, 2, 'a', NULL, '{-1}', NULL),
	(6, 4, 3, 'b', NULL, '{2}', NULL),
	(6, 5, 4, 'a', NULL, '{-3}', NULL),
	(6, 6, 5, 'b', NULL, '{4}', NULL),
	(6, 7, 6, 'a', NULL, '{-5}', NULL),
	(6, 8, 7, 'b', NULL, '{6}', NULL),
	(6, 9, 8, 'a', NULL, '{-7}', NULL),
	(6, 10, 9, 'b', NULL, '{1}', NULL),
	(6, 11, 10, 'a', NULL, '{-2}', NULL),
	(6, 12, 11, 'b', NULL, '{3}', NULL),
	(6, 13, 12, 'a', NULL, '{-4}', NULL),
	(6, 14, 13, 'b', NULL, '{5}', NULL),
	(6, 15, 14, 'a', NULL, '{-6}', NULL),
	(6, 16, 15, 'b', NULL, '{7}', NULL),
	(6, 17, 16, 'a', NULL, '{-1}', NULL),
	(6, 18, 17, 'b', NULL, '{2}', NULL),
	(6, 19, 18, 'a', NULL, '{-3}', NULL),
	(6, 20, 19, 'b', NULL, '{4}', NULL),
	(6, 21, 20, 'a', NULL, '{-5}', NULL),
	(6, 22, 21, 'b', NULL, '{6}', NULL),
	(6, 23, 22, 'a', NULL, '{-7}', NULL),
	(6, 24, 23, 'b', NULL, '{1}', NULL),
	(6, 25, 24, 'a', NULL, '{-2}', NULL),
	(6, 26, 25, 'b', NULL, '{3}', NULL),
	(6, 27, 26, 'a', NULL, '{-4}', NULL),
	(6, 28, 27, 'b', NULL, '{5}', NULL),
	(6, 29, 28, 'a', NULL, '{-6}', NULL),
	(6, 30, 29, 'b', NULL, '{7}', NULL),
	(6, 31, 30, 'a', NULL, '{-1}', NULL),
	(6, 32, 31, 'b', NULL, '{2}', NULL),
	(6, 33, 32, 'a', NULL, '{-3}', NULL),
	(6, 34, 33, 'b', NULL, '{4}', NULL),
	(6, 35, 34, 'a', NULL, '{-5}', NULL),
	(6, 36, 35, 'b', NULL, '{6}', NULL),
	(6, 37, 36, 'a', NULL, '{-7}', NULL),
	(6, 38, 37, 'b', NULL, '{1}', NULL),
	(6, 39, 38, 'a', NULL, '{-2}', NULL),
	(6, 40, 39, 'b', NULL, '{3}', NULL),
	(6, 41, 40, 'a', NULL, '{-4}', NULL),
	(6, 42, 41, 'b', NULL, '{5}', NULL),
	(6, 43, 42, 'a', NULL, '{-6}', NULL),
	(6, 44, 43, 'b', NULL, '{7}', NULL),
	(6, 45, 44, 'a', NULL, '{-1}', NULL),
	(6, 46, 45, 'b', NULL, '{2}', NULL),
	(6, 47, 46, 'a', NULL, '{-3}', NULL),
	(6, 48, 47, 'b', NULL, '{4}', NULL),
	(6, 49, 48, 'a', NULL, '{-5}', NULL),
	(6, 50, 49, 'b', NULL, '{6}', NULL),
	(6, 51, 50, 'a', NULL, '{-7}', NULL),
	(6, 52, 51, 'b', NULL, '{1}', NULL),
	(6, 53, 52, 'a', NULL, '{-2}', NULL),
	(6, 54, 53, 'b', NULL, '{3}', NULL),
	(6, 55, 54, 'a', NULL, '{-4}', NULL),
	(6, 56, 55, 'b', NULL, '{5}', NULL),
	(6, 57, 56, 'a', NULL, '{-6}', NULL),
	(6, 58, 57, 'b', NULL, '{7}', NULL),
	(6, 59, 58, 'a', NULL, '{-1}', NULL),
	(6, 60, 59, 'b', NULL, '{2}', NULL),
	(6, 61, 60, 'a', NULL, '{-3}', NULL),
	(6, 62, 61, 'b', NULL, '{4}', NULL),
	(6, 63, 62, 'a', NULL, '{-5}', NULL),
	(6, 64, 63, 'b', NULL, '{6}', NULL),
	(6, 65, 64, 'a', NULL, '{-7}', NULL),
	(6, 66, 65, 'b', NULL, '{1}', NULL),
	(6, 67, 66, 'a', NULL, '{-2}', NULL),
	(6, 68, 67, 'b', NULL, '{3}', NULL),
	(6, 69, 68, 'a', NULL, '{-4}', NULL),
	(6, 70, 69, 'b', NULL, '{5}', NULL),
	(6, 71, 70, 'a', NULL, '{-6}', NULL),
	(6, 72, 71, 'b', NULL, '{7}', NULL),
	(6, 73, 72, 'a', NULL, '{-1}', NULL),
	(6, 74, 73, 'b', NULL, '{2}', NULL),
	(6, 75, 74, 'a', NULL, '{-3}', NULL),
	(6, 76, 75, 'b', NULL, '{4}', NULL),
	(6, 77, 76, 'a', NULL, '{-5}', NULL),
	(6, 78, 77, 'b', NULL, '{6}', NULL),
	(6, 79, 78, 'a', NULL, '{-7}', NULL),
	(6, 80, 79, 'b', NULL, '{1}', NULL),
	(6, 81, 80, 'a', NULL, '{-2}', NULL),
	(6, 82, 81, 'b', NULL, '{3}', NULL),
	(6, 83, 82, 'a', NULL, '{-4}', NULL),
	(6, 84, 83, 'b', NULL, '{5}', NULL),
	(6, 85, 84, 'a', NULL, '{-6}', NULL),
	(6, 86, 85, 'b', NULL, '{7}', NULL),
	(6, 87, 86, 'a', NULL, '{-1}', NULL),
	(6, 88, 87, 'b', NULL, '{2}', NULL),
	(6, 89, 88, 'a', NULL, '{-3}', NULL),
	(6, 90, 89, 'b', NULL, '{4}', NULL),
	(6, 91, 90, 'a', NULL, '{-5}', NULL),
	(6, 92, 91, 'b', NULL, '{6}', NULL),
	(6, 93, 92, 'a', NULL, '{-7}', NULL),
	(6, 94, 93, 'b', NULL, '{1}', NULL),
	(6, 95, 94, 'a', NULL, '{-2}', NULL),
	(6, 96, 95, 'b', NULL, '{3}', NULL),
	(6, 97, 96, 'a', NULL, '{-4}', NULL),
	(6, 98, 97, 'b', NULL, '{5}', NULL),
	(6, 99, 98, 'a', NULL, '{-6}', NULL),
	(6, 100, 99, 'b', NULL, '{7}', NULL),
	(6, 101, 100, 'a', NULL, '{-1}', NULL),
	(6, 102, 101, 'b', NULL, '{2}', NULL),
	(6, 103, 102, 'a', NULL, '{-3}', NULL),
	(6, 104, 103, 'b', NULL, '{4}', NULL),
	(6, 105, 104, 'a', NULL, '{-5}', NULL),
	(6, 106, 105, 'b', NULL, '{6}', NULL),
	(6, 107, 106, 'a', NULL, '{-7}', NULL),
	(6, 108, 107, 'b', NULL, '{1}', NULL),
	(6, 109, 108, 'a', NULL, '{-2}', NULL),
	(6, 110, 109, 'b', NULL, '{3}', NULL),
	(6, 111, 110, 'a', NULL, '{-4}', NULL),
	(6, 112, 111, 'b', NULL, '{5}', NULL),
	(6, 113, 112, 'a', NULL, '{-6}', NULL),
	(6, 114, 113, 'b', NULL, '{7}', NULL),
	(6, 115, 114, 'a', NULL, '{-1}', NULL),
	(6, 116, 115, 'b', NULL, '{2}', NULL),
	(6, 117, 116, 'a', NULL, '{-3}', NULL),
	(6, 118, 117, 'b', NULL, '{4}', NULL),
	(6, 119, 118, 'a', NULL, '{-5}', NULL),
	(6, 120, 119, 'b', NULL, '{6}', NULL),
	(6, 121, 120, 'a', NULL, '{-7}', NULL),
	(6, 122, 121, 'b', NULL, '{1}', NULL),
	(6, 123, 122, 'a', NULL, '{-2}', NULL),
	(6, 124, 123, 'b', NULL, '{3}', NULL),
	(6, 125, 124, 'a', NULL, '{-4}', NULL),
	(6, 126, 125, 'b', NULL, '{5}', NULL),
	(6, 127, 126, 'a', NULL, '{-6}', NULL),
	(6, 128, 127, 'b', NULL, '{7}', NULL),
	(6, 129, 128, 'a', NULL, '{-1}', NULL),
	(6, 130, 129, 'b', NULL, '{2}', NULL),
	(6, 131, 130, 'a', NULL, '{-3}', NULL),
	(6, 132, 131, 'b', NULL, '{4}', NULL),
	(6, 133, 132, 'a', NULL, '{-5}', NULL),
	(6, 134, 133, 'b', NULL, '{6}', NULL),
	(6, 135, 134, 'a', NULL, '{-7}', NULL),
	(6, 136, 135, 'b', NULL, '{1}', NULL),
	(6, 137, 136, 'a', NULL, '{-2}', NULL),
	(6, 138, 137, 'b', NULL, '{3}', NULL),
	(6, 139, 138, 'a', NULL, '{-4}', NULL),
	(6, 140, 139, 'b', NULL, '{5}', NULL),
	(6, 141, 140, 'a', NULL, '{-6}', NULL),
	(6, 142, 141, 'b', NULL, '{7}', NULL),
	(6, 143, 142, 'a', NULL, '{-1}', NULL),
	(6, 144, 143, 'b', NULL, '{2}', NULL),
	(6, 145, 144, 'a', NULL, '{-3}', NULL),
	(6, 146, 145, 'b', NULL, '{4}', NULL),
	(6, 147, 146, 'a', NULL, '{-5}', NULL),
	(6, 148, 147, 'b', NULL, '{6}', NULL),
	(6, 149, 148, 'a', NULL, '{-7}', NULL),
	(6, 150, 149, 'b', NULL, '{1}', NULL),
	(6, 151, 150, 'a', NULL, '{-2}', NULL),
	(6, 152, 151, 'b', NULL, '{3}', NULL),
	(6, 153, 152, 'a', NULL, '{-4}', NULL),
	(6, 154, 153, 'b', NULL, '{5}', NULL),
	(6, 155, 154, 'a', NULL, '{-6}', NULL),
	(6, 156, 155, 'b', NULL, '{7}', NULL),
	(6, 157, 156, 'a', NULL, '{-1}', NULL),
	(6, 158, 157, 'b', NULL, '{2}', NULL),
	(6, 159, 158, 'a', NULL, '{-3}', NULL),
	(6, 160, 159, 'b', NULL, '{4}', NULL),
	(6, 161, 160, 'a', NULL, '{-5}', NULL),
	(6, 162, 161, 'b', NULL, '{6}', NULL),
	(6, 163, 162, 'a', NULL, '{-7}', NULL),
	(6, 164, 163, 'b', NULL, '{1}', NULL),
	(6, 165, 164, 'a', NULL, '{-2}', NULL),
	(6, 166, 165, 'b', NULL, '{3}', NULL),
	(6, 167, 166, 'a', NULL, '{-4}', NULL),
	(6, 168, 167, 'b', NULL, '{5}', NULL),
	(6, 169, 168, 'a', NULL, '{-6}', NULL),
	(6, 170, 169, 'b', NULL, '{7}', NULL),
	(6, 171, 170, 'a', NULL, '{-1}', NULL),
	(6, 172, 171, 'b', NULL, '{2}', NULL),
	(6, 173, 172, 'a', NULL, '{-3}', NULL),
	(6, 174, 173, 'b', NULL, '{4}', NULL),
	(6, 175, 174, 'a', NULL, '{-5}', NULL),
	(6, 176, 175, 'b', NULL, '{6}', NULL),
	(6, 177, 176, 'a', NULL, '{-7}', NULL),
	(6, 178, 177, 'b', NULL, '{1}', NULL),
	(6, 179, 178, 'a', NULL, '{-2}', NULL),
	(6, 180, 179, 'b', NULL, '{3}', NULL),
	(6, 181, 180, 'a', NULL, '{-4}', NULL),
	(6, 182, 181, 'b', NULL, '{5}', NULL),
	(6, 183, 182, 'a', NULL, '{-6}', NULL),
	(6, 184, 183, 'b', NULL, '{7}', NULL),
	(6, 185, 184, 'a', NULL, '{-1}', NULL),
	(6, 186, 185, 'b', NULL, '{2}', NULL),
	(6, 187, 186, 'a', NULL, '{-3}', NULL),
	(6, 188, 187, 'b', NULL, '{4}', NULL),
	(6, 189, 188, 'a', NULL, '{-5}', NULL),
	(6, 190, 189, 'b', NULL, '{6}', NULL),
	(6, 191, 190, 'a', NULL, '{-7}', NULL),
	(6, 192, 191, 'b', NULL, '{1}', NULL),
	(6, 193, 192, 'a', NULL, '{-2}', NULL),
	(6, 194, 193, 'b', NULL, '{3}', NULL),
	(6, 195, 194, 'a', NULL, '{-4}', NULL),
	(6, 196, 195, 'b', NULL, '{5}', NULL),
	(6, 197, 196, 'a', NULL, '{-6}', NULL),
	(6, 198, 197, 'b', NULL, '{7}', NULL),
	(6, 199, 198, 'a', NULL, '{-1}', NULL),
	(6, 200, 199, 'b', NULL, '{2}', NULL),
	(6, 201, 200, 'a', NULL, '{-3}', NULL),
	(6, 202, 201, 'b', NULL, '{4}', NULL),
	(6, 203, 202, 'a', NULL, '{-5}', NULL),
	(6, 204, 203, 'b', NULL, '{6}', NULL),
	(6, 205, 204, 'a', NULL, '{-7}', NULL),
	(6, 206, 205, 'b', NULL, '{1}', NULL),
	(6, 207, 206, 'a', NULL, '{-2}', NULL),
	(6, 208, 207, 'b', NULL, '{3}', NULL),
	(6, 209, 208, 'a', NULL, '{-4}', NULL),
	(6, 210, 209, 'b', NULL, '{5}', NULL),
	(6, 211, 210, 'a', NULL, '{-6}', NULL),
	(6, 212, 211, 'b', NULL, '{7}', NULL),
	(6, 213, 212, 'a', NULL, '{-1}', NULL),
	(6, 214, 213, 'b', NULL, '{2}', NULL),
	(6, 215, 214, 'a', NULL, '{-3}', NULL),
	(6, 216, 215, 'b', NULL, '{4}', NULL),
	(6, 217, 216, 'a', NULL, '{-5}', NULL),
	(6, 218, 217, 'b', NULL, '{6}', NULL),
	(6, 219, 218, 'a', NULL, '{-7}', NULL),
	(6, 220, 219, 'b', NULL, '{1}', NULL),
	(6, 221, 220, 'a', NULL, '{-2}', NULL),
	(6, 222, 221, 'b', NULL, '{3}', NULL),
	(6, 223, 222, 'a', NULL, '{-4}', NULL),
	(6, 224, 223, 'b', NULL, '{5}', NULL),
	(6, 225, 224, 'a', NULL, '{-6}', NULL),
	(6, 226, 225, 'b', NULL, '{7}', NULL),
	(6, 227, 226, 'a', NULL, '{-1}', NULL),
	(6, 228, 227, 'b', NULL, '{2}', NULL),
	(6, 229, 228, 'a', NULL, '{-3}', NULL),
	(6, 230, 229, 'b', NULL, '{4}', NULL),
	(6, 231, 230, 'a', NULL, '{-5}', NULL),
	(6, 232, 231, 'b', NULL, '{6}', NULL),
	(6, 233, 232, 'a', NULL, '{-7}', NULL),
	(6, 234, 233, 'b', NULL, '{1}', NULL),
	(6, 235, 234, 'a', NULL, '{-2}', NULL),
	(6, 236, 235, 'b', NULL, '{3}', NULL),
	(6, 237, 236, 'a', NULL, '{-4}', NULL),
	(6, 238, 237, 'b', NULL, '{5}', NULL),
	(6, 239, 238, 'a', NULL, '{-6}', NULL),
	(6, 240, 239, 'b', NULL, '{7}', NULL),
	(6, 241, 240, 'a', NULL, '{-1}', NULL),
	(6, 242, 241, 'b', NULL, '{2}', NULL),
	(6, 243, 242, 'a', NULL, '{-3}', NULL),
	(6, 244, 243, 'b', NULL, '{4}', NULL),
	(6, 245, 244, 'a', NULL, '{-5}', NULL),
	(6, 246, 245, 'b', NULL, '{6}', NULL),
	(6, 247, 246, 'a', NULL, '{-7}', NULL),
	(6, 248, 247, 'b', NULL, '{1}', NULL),
	(6, 249, 248, 'a', NULL, '{-2}', NULL),
	(6, 250, 249, 'b', NULL, '{3}', NULL),
	(6, 251, 250, 'a', NULL, '{-4}', NULL),
	(6, 252, 251, 'b', NULL, '{5}', NULL),
	(6, 253, 252, 'a', NULL, '{-6}', NULL),
	(6, 254, 253, 'b', NULL, '{7}', NULL),
	(6, 255, 254, 'a', NULL, '{-1}', NULL),
	(6, 256, 255, 'b', NULL, '{2}', NULL),
	(6, 257, 256, 'a', NULL, '{-3}', NULL),
	(6, 258, 257, 'b', NULL, '{4}', NULL),
	(6, 259, 258, 'a', NULL, '{-5}', NULL),
	(6, 260, 259, 'b', NULL, '{6}', NULL),
	(6, 261, 260, 'a', NULL, '{-7}', NULL),
	(6, 262, 261, 'b', NULL, '{1}', NULL),
	(6, 263, 262, 'a', NULL, '{-2}', NULL),
	(6, 264, 263, 'b', NULL, '{3}', NULL),
	(6, 265, 264, 'a', NULL, '{-4}', NULL),
	(6, 266, 265, 'b', NULL, '{5}', NULL),
	(6, 267, 266, 'a', NULL, '{-6}', NULL),
	(6, 268, 267, 'b', NULL, '{7}', NULL),
	(6, 269, 268, 'a', NULL, '{-1}', NULL),
	(6, 270, 269, 'b', NULL, '{2}', NULL),
	(6, 271, 270, 'a', NULL, '{-3}', NULL),
	(6, 272, 271, 'b', NULL, '{4}', NULL),
	(6, 273, 272, 'a', NULL, '{-5}', NULL),
	(6, 274, 273, 'b', NULL, '{6}', NULL),
	(6, 275, 274, 'a', NULL, '{-7}', NULL),
	(6, 276, 275, 'b', NULL, '{1}', NULL),
	(6, 277, 276, 'a', NULL, '{-2}', NULL),
	(6, 278, 277, 'b', NULL, '{3}', NULL),
	(6, 279, 278, 'a', NULL, '{-4}', NULL),
	(6, 280, 279, 'b', NULL, '{5}', NULL),
	(6, 281, 280, 'a', NULL, '{-6}', NULL),
	(6, 282, 281, 'b', NULL, '{7}', NULL),
	(6, 283, 282, 'a', NULL, '{-1}', NULL),
	(6, 284, 283, 'b', NULL, '{2}', NULL),
	(6, 285, 284, 'a', NULL, '{-3}', NULL),
	(6, 286, 285, 'b', NULL, '{4}', NULL),
	(6, 287, 286, 'a', NULL, '{-5}', NULL),
	(6, 288, 287, 'b', NULL, '{6}', NULL),
	(6, 289, 288, 'a', NULL, '{-7}', NULL),
	(6, 290, 289, 'b', NULL, '{1}', NULL),
	(6, 291, 290, 'a', NULL, '{-2}', NULL),
	(6, 292, 291, 'b', NULL, '{3}', NULL),
	(6, 293, 292, 'a', NULL, '{-4}', NULL),
	(6, 294, 293, 'b', NULL, '{5}', NULL),
	(6, 295, 294, 'a', NULL, '{-6}', NULL),
	(6, 296, 295, 'b', NULL, '{7}', NULL),
	(6, 297, 296, 'a', NULL, '{-1}', NULL),
	(6, 298, 297, 'b', NULL, '{2}', NULL),
	(6, 299, 298, 'a', NULL, '{-3}', NULL),
	(6, 300, 299, 'b', NULL, '{4}', NULL),
	(6, 301, 300, 'a', NULL, '{-5}', NULL),
	(6, 302, 301, 'b', NULL, '{6}', NULL),
	(6, 303, 302, 'a', NULL, '{-7}', NULL),
	(6, 304, 303, 'b', NULL, '{1}', NULL),
	(6, 305, 304, 'a', NULL, '{-2}', NULL),
	(6, 306, 305, 'b', NULL, '{3}', NULL),
	(6, 307, 306, 'a', NULL, '{-4}', NULL),
	(6, 308, 307, 'b', NULL, '{5}', NULL),
	(6, 309, 308, 'a', NULL, '{-6}', NULL),
	(6, 310, 309, 'b', NULL, '{7}', NULL),
	(6, 311, 310, 'a', NULL, '{-1}', NULL),
	(6, 312, 311, 'b', NULL, '{2}', NULL),
	(6, 313, 312, 'a', NULL, '{-3}', NULL),
	(6, 314, 313, 'b', NULL, '{4}', NULL),
	(6, 315, 314, 'a', NULL, '{-5}', NULL),
	(6, 316, 315, 'b', NULL, '{6}', NULL),
	(6, 317, 316, 'a', NULL, '{-7}', NULL),
	(6, 318, 317, 'b', NULL, '{1}', NULL),
	(6, 319, 318, 'a', NULL, '{-2}', NULL),
	(6, 320, 319, 'b', NULL, '{3}', NULL),
	(6, 321, 320, 'a', NULL, '{-4}', NULL),
	(6, 322, 321, 'b', NULL, '{5}', NULL),
	(6, 323, 322, 'a', NULL, '{-6}', NULL),
	(6, 324, 323, 'b', NULL, '{7}', NULL),
	(6, 325, 324, 'a', NULL, '{-1}', NULL),
	(6, 326, 325, 'b', NULL, '{2}', NULL),
	(6, 327, 326, 'a', NULL, '{-3}', NULL),
	(6, 328, 327, 'b', NULL, '{4}', NULL),
	(6, 329, 328, 'a', NULL, '{-5}', NULL),
	(6, 330, 329, 'b', NULL, '{6}', NULL),
	(6, 331, 330, 'a', NULL, '{-7}', NULL),
	(6, 332, 331, 'b', NULL, '{1}', NULL),
	(6, 333, 332, 'a', NULL, '{-2}', NULL),
	(6, 334, 333, 'b', NULL, '{3}', NULL),
	(6, 335, 334, 'a', NULL, '{-4}', NULL),
	(6, 336, 335, 'b', NULL, '{5}', NULL),
	(6, 337, 336, 'a', NULL, '{-6}', NULL),
	(6, 338, 337, 'b', NULL, '{7}', NULL),
	(6, 339, 338, 'a', NULL, '{-1}', NULL),
	(6, 340, 339, 'b', NULL, '{2}', NULL),
	(6, 341, 340, 'a', NULL, '{-3}', NULL),
	(6, 342, 341, 'b', NULL, '{4}', NULL),
	(6, 343, 342, 'a', NULL, '{-5}', NULL),
	(6, 344, 343, 'b', NULL, '{6}', NULL),
	(6, 345, 344, 'a', NULL, '{-7}', NULL),
	(6, 346, 345, 'b', NULL, '{1}', NULL),
	(6, 347, 346, 'a', NULL, '{-2}', NULL),
	(6, 348, 347, 'b', NULL, '{3}', NULL),
	(6, 349, 348, 'a', NULL, '{-4}', NULL),
	(6, 350, 349, 'b', NULL, '{5}', NULL),
	(6, 351, 350, 'a', NULL, '{-6}', NULL),
	(6, 352, 351, 'b', NULL, '{7}', NULL),
	(6, 353, 352, 'a', NULL, '{-1}', NULL),
	(6, 354, 353, 'b', NULL, '{2}', NULL),
	(6, 355, 354, 'a', NULL, '{-3}', NULL),
	(6, 356, 355, 'b', NULL, '{4}', NULL),
	(6, 357, 356, 'a', NULL, '{-5}', NULL),
	(6, 358, 357, 'b', NULL, '{6}', NULL),
	(6, 359, 358, 'a', NULL, '{-7}', NULL),
	(6, 360, 359, 'b', NULL, '{1}', NULL),
	(6, 361, 360, 'a', NULL, '{-2}', NULL),
	(6, 362, 361, 'b', NULL, '{3}', NULL),
	(6, 363, 362, 'a', NULL, '{-4}', NULL),
	(6, 364, 363, 'b', NULL, '{5}', NULL),
	(6, 365, 364, 'a', NULL, '{-6}', NULL),
	(6, 366, 365, 'b', NULL, '{7}', NULL),
	(6, 367, 366, 'a', NULL, '{-1}', NULL),
	(6, 368, 367, 'b', NULL, '{2}', NULL),
	(6, 369, 368, 'a', NULL, '{-3}', NULL),
	(6, 370, 369, 'b', NULL, '{4}', NULL),
	(6, 371, 370, 'a', NULL, '{-5}', NULL),
	(6, 372, 371, 'b', NULL, '{6}', NULL),
	(6, 373, 372, 'a', NULL, '{-7}', NULL),
	(6, 374, 373, 'b', NULL, '{1}', NULL),
	(6, 375, 374, 'a', NULL, '{-2}', NULL),
	(6, 376, 375, 'b', NULL, '{3}', NULL),
	(6, 377, 376, 'a', NULL, '{-4}', NULL),
	(6, 378, 377, 'b', NULL, '{5}', NULL),
	(6, 379, 378, 'a', NULL, '{-6}', NULL),
	(6, 380, 379, 'b', NULL, '{7}', NULL),
	(6, 381, 380, 'a', NULL, '{-1}', NULL),
	(6, 382, 381, 'b', NULL, '{2}', NULL),
	(6, 383, 382, 'a', NULL, '{-3}', NULL),
	(6, 384, 383, 'b', NULL, '{4}', NULL),
	(6, 385, 384, 'a', NULL, '{-5}', NULL),
	(6, 386, 385, 'b', NULL, '{6}', NULL),
	(6, 387, 386, 'a', NULL, '{-7}', NULL),
	(6, 388, 387, 'b', NULL, '{1}', NULL),
	(6, 389, 388, 'a', NULL, '{-2}', NULL),
	(6, 390, 389, 'b', NULL, '{3}', NULL),
	(6, 391, 390, 'a', NULL, '{-4}', NULL),
	(6, 392, 391, 'b', NULL, '{5}', NULL),
	(6, 393, 392, 'a', NULL, '{-6}', NULL),
	(6, 394, 393, 'b', NULL, '{7}', NULL),
	(6, 395, 394, 'a', NULL, '{-1}', NULL),
	(6, 396, 395, 'b', NULL, '{2}', NULL),
	(6, 397, 396, 'a', NULL, '{-3}', NULL),
	(6, 398, 397, 'b', NULL, '{4}', NULL),
	(6, 399, 398, 'a', NULL, '{-5}', NULL),
	(6, 400, 399, 'b', NULL, '{6}', NULL),
	(6, 401, 400, 'a', NULL, '{-7}', NULL),
	(6, 402, 401, 'b', NULL, '{1}', NULL),
	(6, 403, 402, 'a', NULL, '{-2}', NULL),
	(6, 404, 403, 'b', NULL, '{3}', NULL),
	(6, 405, 404, 'a', NULL, '{-4}', NULL),
	(6, 406, 405, 'b', NULL, '{5}', NULL),
	(6, 407, 406, 'a', NULL, '{-6}', NULL),
	(6, 408, 407, 'b', NULL, '{7}', NULL),
	(6, 409, 408, 'a', NULL, '{-1}', NULL),
	(6, 410, 409, 'b', NULL, '{2}', NULL),
	(6, 411, 410, 'a', NULL, '{-3}', NULL),
	(6, 412, 411, 'b', NULL, '{4}', NULL),
	(6, 413, 412, 'a', NULL, '{-5}', NULL),
	(6, 414, 413, 'b', NULL, '{6}', NULL),
	(6, 415, 414, 'a', NULL, '{-7}', NULL),
	(6, 416, 415, 'b', NULL, '{1}', NULL),
	(6, 417, 416, 'a', NULL, '{-2}', NULL),
	(6, 418, 417, 'b', NULL, '{3}', NULL),
	(6, 419, 418, 'a', NULL, '{-4}', NULL),
	(6, 420, 419, 'b', NULL, '{5}', NULL),
	(6, 421, 420, 'a', NULL, '{-6}', NULL),
	(6, 422, 421, 'b', NULL, '{7}', NULL),
	(6, 423, 422, 'a', NULL, '{-1}', NULL),
	(6, 424, 423, 'b', NULL, '{2}', NULL),
	(6, 425, 424, 'a', NULL, '{-3}', NULL),
	(6, 426, 425, 'b', NULL, '{4}', NULL),
	(6, 427, 426, 'a', NULL, '{-5}', NULL),
	(6, 428, 427, 'b', NULL, '{6}', NULL),
	(6, 429, 428, 'a', NULL, '{-7}', NULL),
	(6, 430, 429, 'b', NULL, '{1}', NULL),
	(6, 431, 430, 'a', NULL, '{-2}', NULL),
	(6, 432, 431, 'b', NULL, '{3}', NULL),
	(6, 433, 432, 'a', NULL, '{-4}', NULL),
	(6, 434, 433, 'b', NULL, '{5}', NULL),
	(6, 435, 434, 'a', NULL, '{-6}', NULL),
	(6, 436, 435, 'b', NULL, '{7}', NULL),
	(6, 437, 436, 'a', NULL, '{-1}', NULL),
	(6, 438, 437, 'b', NULL, '{2}', NULL),
	(6, 439, 438, 'a', NULL, '{-3}', NULL),
	(6, 440, 439, 'b', NULL, '{4}', NULL),
	(6, 441, 440, 'a', NULL, '{-5}', NULL),
	(6, 442, 441, 'b', NULL, '{6}', NULL),
	(6, 443, 442, 'a', NULL, '{-7}', NULL),
	(6, 444, 443, 'b', NULL, '{1}', NULL),
	(6, 445, 444, 'a', NULL, '{-2}', NULL),
	(6, 446, 445, 'b', NULL, '{3}', NULL),
	(6, 447, 446, 'a', NULL, '{-4}', NULL),
	(6, 448, 447, 'b', NULL, '{5}', NULL),
	(6, 449, 448, 'a', NULL, '{-6}', NULL),
	(6, 450, 449, 'b', NULL, '{7}', NULL),
	(6, 451, 450, 'a', NULL, '{-1}', NULL),
	(6, 452, 451, 'b', NULL, '{2}', NULL),
	(6, 453, 452, 'a', NULL, '{-3}', NULL),
	(6, 454, 453, 'b', NULL, '{4}', NULL),
	(6, 455, 454, 'a', NULL, '{-5}', NULL),
	(6, 456, 455, 'b', NULL, '{6}', NULL),
	(6, 457, 456, 'a', NULL, '{-7}', NULL),
	(6, 458, 457, 'b', NULL, '{1}', NULL),
	(6, 459, 458, 'a', NULL, '{-2}', NULL),
	(6, 460, 459, 'b', NULL, '{3}', NULL),
	(6, 461, 460, 'a', NULL, '{-4}', NULL),
	(6, 462, 461, 'b', NULL, '{5}', NULL),
	(6, 463, 462, 'a', NULL, '{-6}', NULL),
	(6, 464, 463, 'b', NULL, '{7}', NULL),
	(6, 465, 464, 'a', NULL, '{-1}', NULL),
	(6, 466, 465, 'b', NULL, '{2}', NULL),
	(6, 467, 466, 'a', NULL, '{-3}', NULL),
	(6, 468, 467, 'b', NULL, '{4}', NULL),
	(6, 469, 468, 'a', NULL, '{-5}', NULL),
	(6, 470, 469, 'b', NULL, '{6}', NULL),
	(6, 471, 470, 'a', NULL, '{-7}', NULL),
	(6, 472, 471, 'b', NULL, '{1}', NULL),
	(6, 473, 472, 'a', NULL, '{-2}', NULL),
	(6, 474, 473, 'b', NULL, '{3}', NULL),
	(6, 475, 474, 'a', NULL, '{-4}', NULL),
	(6, 476, 475, 'b', NULL, '{5}', NULL),
	(6, 477, 476, 'a', NULL, '{-6}', NULL),
	(6, 478, 477, 'b', NULL, '{7}', NULL),
	(6, 479, 478, 'a', NULL, '{-1}', NULL),
	(6, 480, 479, 'b', NULL, '{2}', NULL),
	(6, 481, 480, 'a', NULL, '{-3}', NULL),
	(6, 482, 481, 'b', NULL, '{4}', NULL),
	(6, 483, 482, 'a', NULL, '{-5}', NULL),
	(6, 484, 483, 'b', NULL, '{6}', NULL),
	(6, 485, 484, 'a', NULL, '{-7}', NULL),
	(6, 486, 485, 'b', NULL, '{1}', NULL),
	(6, 487, 486, 'a', NULL, '{-2}', NULL),
	(6, 488, 487, 'b', NULL, '{3}', NULL),
	(6, 489, 488, 'a', NULL, '{-4}', NULL),
	(6, 490, 489, 'b', NULL, '{5}', NULL),
	(6, 491, 490, 'a', NULL, '{-6}', NULL),
	(6, 492, 491, 'b', NULL, '{7}', NULL),
	(6, 493, 492, 'a', NULL, '{-1}', NULL),
	(6, 494, 493, 'b', NULL, '{2}', NULL),
	(6, 495, 494, 'a', NULL, '{-3}', NULL),
	(6, 496, 495, 'b', NULL, '{4}', NULL),
	(6, 497, 496, 'a', NULL, '{-5}', NULL),
	(6, 498, 497, 'b', NULL, '{6}', NULL),
	(6, 499, 498, 'a', NULL, '{-7}', NULL),
	(6, 500, 499, 'b', NULL, '{1}', NULL),
	(6, 501, 500, 'a', NULL, '{-2}', NULL),
	(6, 502, 501, 'b', NULL, '{3}', NULL),
	(6, 503, 502, 'a', NULL, '{-4}', NULL),
	(6, 504, 503, 'b', NULL, '{5}', NULL),
	(6, 505, 504, 'a', NULL, '{-6}', NULL),
	(6, 506, 505, 'b', NULL, '{7}', NULL),
	(6, 507, 506, 'a', NULL, '{-1}', NULL),
	(6, 508, 507, 'b', NULL, '{2}', NULL),
	(6, 509, 508, 'a', NULL, '{-3}', NULL),
	(6, 510, 509, 'b', NULL, '{4}', NULL),
	(6, 511, 510, 'a', NULL, '{-5}', NULL),
	(6, 512, 511, 'b', NULL, '{6}', NULL),
	(6, 513, 512, 'a', NULL, '{-7}', NULL),
	(6, 514, 513, 'b', NULL, '{1}', NULL),
	(6, 515, 514, 'a', NULL, '{-2}', NULL),
	(6, 516, 515, 'b', NULL, '{3}', NULL),
	(6, 517, 516, 'a', NULL, '{-4}', NULL),
	(6, 518, 517, 'b', NULL, '{5}', NULL),
	(6, 519, 518, 'a', NULL, '{-6}', NULL),
	(6, 520, 519, 'b', NULL, '{7}', NULL),
	(6, 521, 520, 'a', NULL, '{-1}', NULL),
	(6, 522, 521, 'b', NULL, '{2}', NULL),
	(6, 523, 522, 'a', NULL, '{-3}', NULL),
	(6, 524, 523, 'b', NULL, '{4}', NULL),
	(6, 525, 524, 'a', NULL, '{-5}', NULL),
	(6, 526, 525, 'b', NULL, '{6}', NULL),
	(6, 527, 526, 'a', NULL, '{-7}', NULL),
	(6, 528, 527, 'b', NULL, '{1}', NULL),
	(6, 529, 528, 'a', NULL, '{-2}', NULL),
	(6, 530, 529, 'b', NULL, '{3}', NULL),
	(6, 531, 530, 'a', NULL, '{-4}', NULL),
	(6, 532, 531, 'b', NULL, '{5}', NULL),
	(6, 533, 532, 'a', NULL, '{-6}', NULL),
	(6, 534, 533, 'b', NULL, '{7}', NULL),
	(6, 535, 534, 'a', NULL, '{-1}', NULL),
	(6, 536, 535, 'b', NULL, '{2}', NULL),
	(6, 537, 536, 'a', NULL, '{-3}', NULL),
	(6, 538, 537, 'b', NULL, '{4}', NULL),
	(6, 539, 538, 'a', NULL, '{-5}', NULL),
	(6, 540, 539, 'b', NULL, '{6}', NULL),
	(6, 541, 540, 'a', NULL, '{-7}', NULL),
	(6, 542, 541, 'b', NULL, '{1}', NULL),
	(6, 543, 542, 'a', NULL, '{-2}', NULL),
	(6, 544, 543, 'b', NULL, '{3}', NULL),
	(6, 545, 544, 'a', NULL, '{-4}', NULL),
	(6, 546, 545, 'b', NULL, '{5}', NULL),
	(6, 547, 546, 'a', NULL, '{-6}', NULL),
	(6, 548, 547, 'b', NULL, '{7}', NULL),
	(6, 549, 548, 'a', NULL, '{-1}', NULL),
	(6, 550, 549, 'b', NULL, '{2}', NULL),
	(6, 551, 550, 'a', NULL, '{-3}', NULL),
	(6, 552, 551, 'b', NULL, '{4}', NULL),
	(6, 553, 552, 'a', NULL, '{-5}', NULL),
	(6, 554, 553, 'b', NULL, '{6}', NULL),
	(6, 555, 554, 'a', NULL, '{-7}', NULL),
	(6, 556, 555, 'b', NULL, '{1}', NULL),
	(6, 557, 556, 'a', NULL, '{-2}', NULL),
	(6, 558, 557, 'b', NULL, '{3}', NULL),
	(6, 559, 558, 'a', NULL, '{-4}', NULL),
	(6, 560, 559, 'b', NULL, '{5}', NULL),
	(6, 561, 560, 'a', NULL, '{-6}', NULL),
	(6, 562, 561, 'b', NULL, '{7}', NULL),
	(6, 563, 562, 'a', NULL, '{-1}', NULL),
	(6, 564, 563, 'b', NULL, '{2}', NULL),
	(6, 565, 564, 'a', NULL, '{-3}', NULL),
	(6, 566, 565, 'b', NULL, '{4}', NULL),
	(6, 567, 566, 'a', NULL, '{-5}', NULL),
	(6, 568, 567, 'b', NULL, '{6}', NULL),
	(6, 569, 568, 'a', NULL, '{-7}', NULL),
	(6, 570, 569, 'b', NULL, '{1}', NULL),
	(6, 571, 570, 'a', NULL, '{-2}', NULL),
	(6, 572, 571, 'b', NULL, '{3}', NULL),
	(6, 573, 572, 'a', NULL, '{-4}', NULL),
	(6, 574, 573, 'b', NULL, '{5}', NULL),
	(6, 575, 574, 'a', NULL, '{-6}', NULL),
	(6, 576, 575, 'b', NULL, '{7}', NULL),
	(6, 577, 576, 'a', NULL, '{-1}', NULL),
	(6, 578, 577, 'b', NULL, '{2}', NULL),
	(6, 579, 578, 'a', NULL, '{-3}', NULL),
	(6, 580, 579, 'b', NULL, '{4}', NULL),
	(6, 581, 580, 'a', NULL, '{-5}', NULL),
	(6, 582, 581, 'b', NULL, '{6}', NULL),
	(6, 583, 582, 'a', NULL, '{-7}', NULL),
	(6, 584, 583, 'b', NULL, '{1}', NULL),
	(6, 585, 584, 'a', NULL, '{-2}', NULL),
	(6, 586, 585, 'b', NULL, '{3}', NULL),
	(6, 587, 586, 'a', NULL, '{-4}', NULL),
	(6, 588, 587, 'b', NULL, '{5}', NULL),
	(6, 589, 588, 'a', NULL, '{-6}', NULL),
	(6, 590, 589, 'b', NULL, '{7}', NULL),
	(6, 591, 590, 'a', NULL, '{-1}', NULL),
	(6, 592, 591, 'b', NULL, '{2}', NULL),
	(6, 593, 592, 'a', NULL, '{-3}', NULL),
	(6, 594, 593, 'b', NULL, '{4}', NULL),
	(6, 595, 594, 'a', NULL, '{-5}', NULL),
	(6, 596, 595, 'b', NULL, '{6}', NULL),
	(6, 597, 596, 'a', NULL, '{-7}', NULL),
	(6, 598, 597, 'b', NULL, '{1}', NULL),
	(6, 599, 598, 'a', NULL, '{-2}', NULL),
	(6, 600, 599, 'b', NULL, '{3}', NULL),
	(6, 601, 600, 'a', NULL, '{-4}', NULL),
	(6, 602, 601, 'b', NULL, '{5}', NULL),
	(6, 603, 602, 'a', NULL, '{-6}', NULL),
	(6, 604, 603, 'b', NULL, '{7}', NULL),
	(6, 605, 604, 'a', NULL, '{-1}', NULL),
	(6, 606, 605, 'b', NULL, '{2}', NULL),
	(6, 607, 606, 'a', NULL, '{-3}', NULL),
	(6, 608, 607, 'b', NULL, '{4}', NULL),
	(6, 609, 608, 'a', NULL, '{-5}', NULL),
	(6, 610, 609, 'b', NULL, '{6}', NULL),
	(6, 611, 610, 'a', NULL, '{-7}', NULL),
	(6, 612, 611, 'b', NULL, '{1}', NULL),
	(6, 613, 612, 'a', NULL, '{-2}', NULL),
	(6, 614, 613, 'b', NULL, '{3}', NULL),
	(6, 615, 614, 'a', NULL, '{-4}', NULL),
	(6, 616, 615, 'b', NULL, '{5}', NULL),
	(6, 617, 616, 'a', NULL, '{-6}', NULL),
	(6, 618, 617, 'b', NULL, '{7}', NULL),
	(6, 619, 618, 'a', NULL, '{-1}', NULL),
	(6, 620, 619, 'b', NULL, '{2}', NULL),
	(6, 621, 620, 'a', NULL, '{-3}', NULL),
	(6, 622, 621, 'b', NULL, '{4}', NULL),
	(6, 623, 622, 'a', NULL, '{-5}', NULL),
	(6, 624, 623, 'b', NULL, '{6}', NULL),
	(6, 625, 624, 'a', NULL, '{-7}', NULL),
	(6, 626, 625, 'b', NULL, '{1}', NULL),
	(6, 627, 626, 'a', NULL, '{-2}', NULL),
	(6, 628, 627, 'b', NULL, '{3}', NULL),
	(6, 629, 628, 'a', NULL, '{-4}', NULL),
	(6, 630, 629, 'b', NULL, '{5}', NULL),
	(6, 631, 630, 'a', NULL, '{-6}', NULL),
	(6, 632, 631, 'b', NULL, '{7}', NULL),
	(6, 633, 632, 'a', NULL, '{-1}', NULL),
	(6, 634, 633, 'b', NULL, '{2}', NULL),
	(6, 635, 634, 'a', NULL, '{-3}', NULL),
	(6, 636, 635, 'b', NULL, '{4}', NULL),
	(6, 637, 636, 'a', NULL, '{-5}', NULL),
	(6, 638, 637, 'b', NULL, '{6}', NULL),
	(6, 639, 638, 'a', NULL, '{-7}', NULL),
	(6, 640, 639, 'b', NULL, '{1}', NULL),
	(6, 641, 640, 'a', NULL, '{-2}', NULL),
	(6, 642, 641, 'b', NULL, '{3}', NULL),
	(6, 643, 642, 'a', NULL, '{-4}', NULL),
	(6, 644, 643, 'b', NULL, '{5}', NULL),
	(6, 645, 644, 'a', NULL, '{-6}', NULL),
	(6, 646, 645, 'b', NULL, '{7}', NULL),
	(6, 647, 646, 'a', NULL, '{-1}', NULL),
	(6, 648, 647, 'b', NULL, '{2}', NULL),
	(6, 649, 648, 'a', NULL, '{-3}', NULL),
	(6, 650, 649, 'b', NULL, '{4}', NULL),
	(6, 651, 650, 'a', NULL, '{-5}', NULL),
	(6, 652, 651, 'b', NULL, '{6}', NULL),
	(6, 653, 652, 'a', NULL, '{-7}', NULL),
	(6, 654, 653, 'b', NULL, '{1}', NULL),
	(6, 655, 654, 'a', NULL, '{-2}', NULL),
	(6, 656, 655, 'b', NULL, '{3}', NULL),
	(6, 657, 656, 'a', NULL, '{-4}', NULL),
	(6, 658, 657, 'b', NULL, '{5}', NULL),
	(6, 659, 658, 'a', NULL, '{-6}', NULL),
	(6, 660, 659, 'b', NULL, '{7}', NULL),
	(6, 661, 660, 'a', NULL, '{-1}', NULL),
	(6, 662, 661, 'b', NULL, '{2}', NULL),
	(6, 663, 662, 'a', NULL, '{-3}', NULL),
	(6, 664, 663, 'b', NULL, '{4}', NULL),
	(6, 665, 664, 'a', NULL, '{-5}', NULL),
	(6, 666, 665, 'b', NULL, '{6}', NULL),
	(6, 667, 666, 'a', NULL, '{-7}', NULL),
	(6, 668, 667, 'b', NULL, '{1}', NULL),
	(6, 669, 668, 'a', NULL, '{-2}', NULL),
	(6, 670, 669, 'b', NULL, '{3}', NULL),
	(6, 671, 670, 'a', NULL, '{-4}', NULL),
	(6, 672, 671, 'b', NULL, '{5}', NULL),
	(6, 673, 672, 'a', NULL, '{-6}', NULL),
	(6, 674, 673, 'b', NULL, '{7}', NULL),
	(6, 675, 674, 'a', NULL, '{-1}', NULL),
	(6, 676, 675, 'b', NULL, '{2}', NULL),
	(6, 677, 676, 'a', NULL, '{-3}', NULL),
	(6, 678, 677, 'b', NULL, '{4}', NULL),
	(6, 679, 678, 'a', NULL, '{-5}', NULL),
	(6, 680, 679, 'b', NULL, '{6}', NULL),
	(6, 681, 680, 'a', NULL, '{-7}', NULL),
	(6, 682, 681, 'b', NULL, '{1}', NULL),
	(6, 683, 682, 'a', NULL, '{-2}', NULL),
	(6, 684, 683, 'b', NULL, '{3}', NULL),
	(6, 685, 684, 'a', NULL, '{-4}', NULL),
	(6, 686, 685, 'b', NULL, '{5}', NULL),
	(6, 687, 686, 'a', NULL, '{-6}', NULL),
	(6, 688, 687, 'b', NULL, '{7}', NULL),
	(6, 689, 688, 'a', NULL, '{-1}', NULL),
	(6, 690, 689, 'b', NULL, '{2}', NULL),
	(6, 691, 690, 'a', NULL, '{-3}', NULL),
	(6, 692, 691, 'b', NULL, '{4}', NULL),
	(6, 693, 692, 'a', NULL, '{-5}', NULL),
	(6, 694, 693, 'b', NULL, '{6}', NULL),
	(6, 695, 694, 'a', NULL, '{-7}', NULL),
	(6, 696, 695, 'b', NULL, '{1}', NULL),
	(6, 697, 696, 'a', NULL, '{-2}', NULL),
	(6, 698, 697, 'b', NULL, '{3}', NULL),
	(6, 699, 698, 'a', NULL, '{-4}', NULL),
	(6, 700, 699, 'b', NULL, '{5}', NULL),
	(6, 701, 700, 'a', NULL, '{-6}', NULL),
	(6, 702, 701, 'b', NULL, '{7}', NULL),
	(6, 703, 702, 'a', NULL, '{-1}', NULL),
	(6, 704, 703, 'b', NULL, '{2}', NULL),
	(6, 705, 704, 'a', NULL, '{-3}', NULL),
	(6, 706, 705, 'b', NULL, '{4}', NULL),
	(6, 707, 706, 'a', NULL, '{-5}', NULL),
	(6, 708, 707, 'b', NULL, '{6}', NULL),
	(6, 709, 708, 'a', NULL, '{-7}', NULL),
	(6, 710, 709, 'b', NULL, '{1}', NULL),
	(6, 711, 710, 'a', NULL, '{-2}', NULL),
	(6, 712, 711, 'b', NULL, '{3}', NULL),
	(6, 713, 712, 'a', NULL, '{-4}', NULL),
	(6, 714, 713, 'b', NULL, '{5}', NULL),
	(6, 715, 714, 'a', NULL, '{-6}', NULL),
	(6, 716, 715, 'b', NULL, '{7}', NULL),
	(6, 717, 716, 'a', NULL, '{-1}', NULL),
	(6, 718, 717, 'b', NULL, '{2}', NULL),
	(6, 719, 718, 'a', NULL, '{-3}', NULL),
	(6, 720, 719, 'b', NULL, '{4}', NULL),
	(6, 721, 720, 'a', NULL, '{-5}', NULL),
	(6, 722, 721, 'b', NULL, '{6}', NULL),
	(6, 723, 722, 'a', NULL, '{-7}', NULL),
	(6, 724, 723, 'b', NULL, '{1}', NULL),
	(6, 725, 724, 'a', NULL, '{-2}', NULL),
	(6, 726, 725, 'b', NULL, '{3}', NULL),
	(6, 727, 726, 'a', NULL, '{-4}', NULL),
	(6, 728, 727, 'b', NULL, '{5}', NULL),
	(6, 729, 728, 'a', NULL, '{-6}', NULL),
	(6, 730, 729, 'b', NULL, '{7}', NULL),
	(6, 731, 730, 'a', NULL, '{-1}', NULL),
	(6, 732, 731, 'b', NULL, '{2}', NULL),
	(6, 733, 732, 'a', NULL, '{-3}', NULL),
	(6, 734, 733, 'b', NULL, '{4}', NULL),
	(6, 735, 734, 'a', NULL, '{-5}', NULL),
	(6, 736, 735, 'b', NULL, '{6}', NULL),
	(6, 737, 736, 'a', NULL, '{-7}', NULL),
	(6, 738, 737, 'b', NULL, '{1}', NULL),
	(6, 739, 738, 'a', NULL, '{-2}', NULL),
	(6, 740, 739, 'b', NULL, '{3}', NULL),
	(6, 741, 740, 'a', NULL, '{-4}', NULL),
	(6, 742, 741, 'b', NULL, '{5}', NULL),
	(6, 743, 742, 'a', NULL, '{-6}', NULL),
	(6, 744, 743, 'b', NULL, '{7}', NULL),
	(6, 745, 744, 'a', NULL, '{-1}', NULL),
	(6, 746, 745, 'b', NULL, '{2}', NULL),
	(6, 747, 746, 'a', NULL, '{-3}', NULL),
	(6, 748, 747, 'b', NULL, '{4}', NULL),
	(6, 749, 748, 'a', NULL, '{-5}', NULL),
	(6, 750, 749, 'b', NULL, '{6}', NULL),
	(6, 751, 750, 'a', NULL, '{-7}', NULL),
	(6, 752, 751, 'b', NULL, '{1}', NULL),
	(6, 753, 752, 'a', NULL, '{-2}', NULL),
	(6, 754, 753, 'b', NULL, '{3}', NULL),
	(6, 755, 754, 'a', NULL, '{-4}', NULL),
	(6, 756, 755, 'b', NULL, '{5}', NULL),
	(6, 757, 756, 'a', NULL, '{-6}', NULL),
	(6, 758, 757, 'b', NULL, '{7}', NULL),
	(6, 759, 758, 'a', NULL, '{-1}', NULL),
	(6, 760, 759, 'b', NULL, '{2}', NULL),
	(6, 761, 760, 'a', NULL, '{-3}', NULL),
	(6, 762, 761, 'b', NULL, '{4}', NULL),
	(6, 763, 762, 'a', NULL, '{-5}', NULL),
	(6, 764, 763, 'b', NULL, '{6}', NULL),
	(6, 765, 764, 'a', NULL, '{-7}', NULL),
	(6, 766, 765, 'b', NULL, '{1}', NULL),
	(6, 767, 766, 'a', NULL, '{-2}', NULL),
	(6, 768, 767, 'b', NULL, '{3}', NULL),
	(6, 769, 768, 'a', NULL, '{-4}', NULL),
	(6, 770, 769, 'b', NULL, '{5}', NULL),
	(6, 771, 770, 'a', NULL, '{-6}', NULL),
	(6, 772, 771, 'b', NULL, '{7}', NULL),
	(6, 773, 772, 'a', NULL, '{-1}', NULL),
	(6, 774, 773, 'b', NULL, '{2}', NULL),
	(6, 775, 774, 'a', NULL, '{-3}', NULL),
	(6, 776, 775, 'b', NULL, '{4}', NULL),
	(6, 777, 776, 'a', NULL, '{-5}', NULL),
	(6, 778, 777, 'b', NULL, '{6}', NULL),
	(6, 779, 778, 'a', NULL, '{-7}', NULL),
	(6, 780, 779, 'b', NULL, '{1}', NULL),
	(6, 781, 780, 'a', NULL, '{-2}', NULL),
	(6, 782, 781, 'b', NULL, '{3}', NULL),
	(6, 783, 782, 'a', NULL, '{-4}', NULL),
	(6, 784, 783, 'b', NULL, '{5}', NULL),
	(6, 785, 784, 'a', NULL, '{-6}', NULL),
	(6, 786, 785, 'b', NULL, '{7}', NULL),
	(6, 787, 786, 'a', NULL, '{-1}', NULL),
	(6, 788, 787, 'b', NULL, '{2}', NULL),
	(6, 789, 788, 'a', NULL, '{-3}', NULL),
	(6, 790, 789, 'b', NULL, '{4}', NULL),
	(6, 791, 790, 'a', NULL, '{-5}', NULL),
	(6, 792, 791, 'b', NULL, '{6}', NULL),
	(6, 793, 792, 'a', NULL, '{-7}', NULL),
	(6, 794, 793, 'b', NULL, '{1}', NULL),
	(6, 795, 794, 'a', NULL, '{-2}', NULL),
	(6, 796, 795, 'b', NULL, '{3}', NULL),
	(6, 797, 796, 'a', NULL, '{-4}', NULL),
	(6, 798, 797, 'b', NULL, '{5}', NULL),
	(6, 799, 798, 'a', NULL, '{-6}', NULL),
	(6, 800, 799, 'b', NULL, '{7}', NULL),
	(6, 801, 800, 'a', NULL, '{-1}', NULL),
	(6, 802, 801, 'b', NULL, '{2}', NULL),
	(6, 803, 802, 'a', NULL, '{-3}', NULL),
	(6, 804, 803, 'b', NULL, '{4}', NULL),
	(6, 805, 804, 'a', NULL, '{-5}', NULL),
	(6, 806, 805, 'b', NULL, '{6}', NULL),
	(6, 807, 806, 'a', NULL, '{-7}', NULL),
	(6, 808, 807, 'b', NULL, '{1}', NULL),
	(6, 809, 808, 'a', NULL, '{-2}', NULL),
	(6, 810, 809, 'b', NULL, '{3}', NULL),
	(6, 811, 810, 'a', NULL, '{-4}', NULL),
	(6, 812, 811, 'b', NULL, '{5}', NULL),
	(6, 813, 812, 'a', NULL, '{-6}', NULL),
	(6, 814, 813, 'b', NULL, '{7}', NULL),
	(6, 815, 814, 'a', NULL, '{-1}', NULL),
	(6, 816, 815, 'b', NULL, '{2}', NULL),
	(6, 817, 816, 'a', NULL, '{-3}', NULL),
	(6, 818, 817, 'b', NULL, '{4}', NULL),
	(6, 819, 818, 'a', NULL, '{-5}', NULL),
	(6, 820, 819, 'b', NULL, '{6}', NULL),
	(6, 821, 820, 'a', NULL, '{-7}', NULL),
	(6, 822, 821, 'b', NULL, '{1}', NULL),
	(6, 823, 822, 'a', NULL, '{-2}', NULL),
	(6, 824, 823, 'b', NULL, '{3}', NULL),
	(6, 825, 824, 'a', NULL, '{-4}', NULL),
	(6, 826, 825, 'b', NULL, '{5}', NULL),
	(6, 827, 826, 'a', NULL, '{-6}', NULL),
	(6, 828, 827, 'b', NULL, '{7}', NULL),
	(6, 829, 828, 'a', NULL, '{-1}', NULL),
	(6, 830, 829, 'b', NULL, '{2}', NULL),
	(6, 831, 830, 'a', NULL, '{-3}', NULL),
	(6, 832, 831, 'b', NULL, '{4}', NULL),
	(6, 833, 832, 'a', NULL, '{-5}', NULL),
	(6, 834, 833, 'b', NULL, '{6}', NULL),
	(6, 835, 834, 'a', NULL, '{-7}', NULL),
	(6, 836, 835, 'b', NULL, '{1}', NULL),
	(6, 837, 836, 'a', NULL, '{-2}', NULL),
	(6, 838, 837, 'b', NULL, '{3}', NULL),
	(6, 839, 838, 'a', NULL, '{-4}', NULL),
	(6, 840, 839, 'b', NULL, '{5}', NULL),
	(6, 841, 840, 'a', NULL, '{-6}', NULL),
	(6, 842, 841, 'b', NULL, '{7}', NULL),
	(6, 843, 842, 'a', NULL, '{-1}', NULL),
	(6, 844, 843, 'b', NULL, '{2}', NULL),
	(6, 845, 844, 'a', NULL, '{-3}', NULL),
	(6, 846, 845, 'b', NULL, '{4}', NULL),
	(6, 847, 846, 'a', NULL, '{-5}', NULL),
	(6, 848, 847, 'b', NULL, '{6}', NULL),
	(6, 849, 848, 'a', NULL, '{-7}', NULL),
	(6, 850, 849, 'b', NULL, '{1}', NULL),
	(6, 851, 850, 'a', NULL, '{-2}', NULL),
	(6, 852, 851, 'b', NULL, '{3}', NULL),
	(6, 853, 852, 'a', NULL, '{-4}', NULL),
	(6, 854, 853, 'b', NULL, '{5}', NULL),
	(6, 855, 854, 'a', NULL, '{-6}', NULL),
	(6, 856, 855, 'b', NULL, '{7}', NULL),
	(6, 857, 856, 'a', NULL, '{-1}', NULL),
	(6, 858, 857, 'b', NULL, '{2}', NULL),
	(6, 859, 858, 'a', NULL, '{-3}', NULL),
	(6, 860, 859, 'b', NULL, '{4}', NULL),
	(6, 861, 860, 'a', NULL, '{-5}', NULL),
	(6, 862, 861, 'b', NULL, '{6}', NULL),
	(6, 863, 862, 'a', NULL, '{-7}', NULL),
	(6, 864, 863, 'b', NULL, '{1}', NULL),
	(6, 865, 864, 'a', NULL, '{-2}', NULL),
	(6, 866, 865, 'b', NULL, '{3}', NULL),
	(6, 867, 866, 'a', NULL, '{-4}', NULL),
	(6, 868, 867, 'b', NULL, '{5}', NULL),
	(6, 869, 868, 'a', NULL, '{-6}', NULL),
	(6, 870, 869, 'b', NULL, '{7}', NULL),
	(6, 871, 870, 'a', NULL, '{-1}', NULL),
	(6, 872, 871, 'b', NULL, '{2}', NULL),
	(6, 873, 872, 'a', NULL, '{-3}', NULL),
	(6, 874, 873, 'b', NULL, '{4}', NULL),
	(6, 875, 874, 'a', NULL, '{-5}', NULL),
	(6, 876, 875, 'b', NULL, '{6}', NULL),
	(6, 877, 876, 'a', NULL, '{-7}', NULL),
	(6, 878, 877, 'b', NULL, '{1}', NULL),
	(6, 879, 878, 'a', NULL, '{-2}', NULL),
	(6, 880, 879, 'b', NULL, '{3}', NULL),
	(6, 881, 880, 'a', NULL, '{-4}', NULL),
	(6, 882, 881, 'b', NULL, '{5}', NULL),
	(6, 883, 882, 'a', NULL, '{-6}', NULL),
	(6, 884, 883, 'b', NULL, '{7}', NULL),
	(6, 885, 884, 'a', NULL, '{-1}', NULL),
	(6, 886, 885, 'b', NULL, '{2}', NULL),
	(6, 887, 886, 'a', NULL, '{-3}', NULL),
	(6, 888, 887, 'b', NULL, '{4}', NULL),
	(6, 889, 888, 'a', NULL, '{-5}', NULL),
	(6, 890, 889, 'b', NULL, '{6}', NULL),
	(6, 891, 890, 'a', NULL, '{-7}', NULL),
	(6, 892, 891, 'b', NULL, '{1}', NULL),
	(6, 893, 892, 'a', NULL, '{-2}', NULL),
	(6, 894, 893, 'b', NULL, '{3}', NULL),
	(6, 895, 894, 'a', NULL, '{-4}', NULL),
	(6, 896, 895, 'b', NULL, '{5}', NULL),
	(6, 897, 896, 'a', NULL, '{-6}', NULL),
	(6, 898, 897, 'b', NULL, '{7}', NULL),
	(6, 899, 898, 'a', NULL, '{-1}', NULL),
	(6, 900, 899, 'b', NULL, '{2}', NULL),
	(6, 901, 900, 'a', NULL, '{-3}', NULL),
	(6, 902, 901, 'b', NULL, '{4}', NULL),
	(6, 903, 902, 'a', NULL, '{-5}', NULL);
INSERT INTO perceptron.samples VALUES
	(6, 904, 903, 'b', NULL, '{6}', NULL),
	(6, 905, 904, 'a', NULL, '{-7}', NULL),
	(6, 906, 905, 'b', NULL, '{1}', NULL),
	(6, 907, 906, 'a', NULL, '{-2}', NULL),
	(6, 908, 907, 'b', NULL, '{3}', NULL),
	(6, 909, 908, 'a', NULL, '{-4}', NULL),
	(6, 910, 909, 'b', NULL, '{5}', NULL),
	(6, 911, 910, 'a', NULL, '{-6}', NULL),
	(6, 912, 911, 'b', NULL, '{7}', NULL),
	(6, 913, 912, 'a', NULL, '{-1}', NULL),
	(6, 914, 913, 'b', NULL, '{2}', NULL),
	(6, 915, 914, 'a', NULL, '{-3}', NULL),
	(6, 916, 915, 'b', NULL, '{4}', NULL),
	(6, 917, 916, 'a', NULL, '{-5}', NULL),
	(6, 918, 917, 'b', NULL, '{6}', NULL),
	(6, 919, 918, 'a', NULL, '{-7}', NULL),
	(6, 920, 919, 'b', NULL, '{1}', NULL),
	(6, 921, 920, 'a', NULL, '{-2}', NULL),
	(6, 922, 921, 'b', NULL, '{3}', NULL),
	(6, 923, 922, 'a', NULL, '{-4}', NULL),
	(6, 924, 923, 'b', NULL, '{5}', NULL),
	(6, 925, 924, 'a', NULL, '{-6}', NULL),
	(6, 926, 925, 'b', NULL, '{7}', NULL),
	(6, 927, 926, 'a', NULL, '{-1}', NULL),
	(6, 928, 927, 'b', NULL, '{2}', NULL),
	(6, 929, 928, 'a', NULL, '{-3}', NULL),
	(6, 930, 929, 'b', NULL, '{4}', NULL),
	(6, 931, 930, 'a', NULL, '{-5}', NULL),
	(6, 932, 931, 'b', NULL, '{6}', NULL),
	(6, 933, 932, 'a', NULL, '{-7}', NULL),
	(6, 934, 933, 'b', NULL, '{1}', NULL),
	(6, 935, 934, 'a', NULL, '{-2}', NULL),
	(6, 936, 935, 'b', NULL, '{3}', NULL),
	(6, 937, 936, 'a', NULL, '{-4}', NULL),
	(6, 938, 937, 'b', NULL, '{5}', NULL),
	(6, 939, 938, 'a', NULL, '{-6}', NULL),
	(6, 940, 939, 'b', NULL, '{7}', NULL),
	(6, 941, 940, 'a', NULL, '{-1}', NULL),
	(6, 942, 941, 'b', NULL, '{2}', NULL),
	(6, 943, 942, 'a', NULL, '{-3}', NULL),
	(6, 944, 943, 'b', NULL, '{4}', NULL),
	(6, 945, 944, 'a', NULL, '{-5}', NULL),
	(6, 946, 945, 'b', NULL, '{6}', NULL),
	(6, 947, 946, 'a', NULL, '{-7}', NULL),
	(6, 948, 947, 'b', NULL, '{1}', NULL),
	(6, 949, 948, 'a', NULL, '{-2}', NULL),
	(6, 950, 949, 'b', NULL, '{3}', NULL),
	(6, 951, 950, 'a', NULL, '{-4}', NULL),
	(6, 952, 951, 'b', NULL, '{5}', NULL),
	(6, 953, 952, 'a', NULL, '{-6}', NULL),
	(6, 954, 953, 'b', NULL, '{7}', NULL),
	(6, 955, 954, 'a', NULL, '{-1}', NULL),
	(6, 956, 955, 'b', NULL, '{2}', NULL),
	(6, 957, 956, 'a', NULL, '{-3}', NULL),
	(6, 958, 957, 'b', NULL, '{4}', NULL),
	(6, 959, 958, 'a', NULL, '{-5}', NULL),
	(6, 960, 959, 'b', NULL, '{6}', NULL),
	(6, 961, 960, 'a', NULL, '{-7}', NULL),
	(6, 962, 961, 'b', NULL, '{1}', NULL),
	(6, 963, 962, 'a', NULL, '{-2}', NULL),
	(6, 964, 963, 'b', NULL, '{3}', NULL),
	(6, 965, 964, 'a', NULL, '{-4}', NULL),
	(6, 966, 965, 'b', NULL, '{5}', NULL),
	(6, 967, 966, 'a', NULL, '{-6}', NULL),
	(6, 968, 967, 'b', NULL, '{7}', NULL),
	(6, 969, 968, 'a', NULL, '{-1}', NULL),
	(6, 970, 969, 'b', NULL, '{2}', NULL),
	(6, 971, 970, 'a', NULL, '{-3}', NULL),
	(6, 972, 971, 'b', NULL, '{4}', NULL),
	(6, 973, 972, 'a', NULL, '{-5}', NULL),
	(6, 974, 973, 'b', NULL, '{6}', NULL),
	(6, 975, 974, 'a', NULL, '{-7}', NULL),
	(6, 976, 975, 'b', NULL, '{1}', NULL),
	(6, 977, 976, 'a', NULL, '{-2}', NULL),
	(6, 978, 977, 'b', NULL, '{3}', NULL),
	(6, 979, 978, 'a', NULL, '{-4}', NULL),
	(6, 980, 979, 'b', NULL, '{5}', NULL),
	(6, 981, 980, 'a', NULL, '{-6}', NULL),
	(6, 982, 981, 'b', NULL, '{7}', NULL),
	(6, 983, 982, 'a', NULL, '{-1}', NULL),
	(6, 984, 983, 'b', NULL, '{2}', NULL),
	(6, 985, 984, 'a', NULL, '{-3}', NULL),
	(6, 986, 985, 'b', NULL, '{4}', NULL),
	(6, 987, 986, 'a', NULL, '{-5}', NULL),
	(6, 988, 987, 'b', NULL, '{6}', NULL),
	(6, 989, 988, 'a', NULL, '{-7}', NULL),
	(6, 990, 989, 'b', NULL, '{1}', NULL),
	(6, 991, 990, 'a', NULL, '{-2}', NULL),
	(6, 992, 991, 'b', NULL, '{3}', NULL),
	(6, 993, 992, 'a', NULL, '{-4}', NULL),
	(6, 994, 993, 'b', NULL, '{5}', NULL),
	(6, 995, 994, 'a', NULL, '{-6}', NULL),
	(6, 996, 995, 'b', NULL, '{7}', NULL),
	(6, 997, 996, 'a', NULL, '{-1}', NULL),
	(6, 998, 997, 'b', NULL, '{2}', NULL),
	(6, 999, 998, 'a', NULL, '{-3}', NULL),
	(6, 1000, 999, 'b', NULL, '{4}', NULL),
	(6, 1001, 1000, 'a', NULL, '{-5}', NULL),
	(6, 1002, 1001, 'b', NULL, '{6}', NULL),
	(6, 1003, 1002, 'a', NULL, '{-7}', NULL),
	(6, 1004, 1003, 'b', NULL, '{1}', NULL),
	(6, 1005, 1004, 'a', NULL, '{-2}', NULL),
	(6, 1006, 1005, 'b', NULL, '{3}', NULL),
	(6, 1007, 1006, 'a', NULL, '{-4}', NULL),
	(6, 1008, 1007, 'b', NULL, '{5}', NULL),
	(6, 1009, 1008, 'a', NULL, '{-6}', NULL),
	(6, 1010, 1009, 'b', NULL, '{7}', NULL),
	(6, 1011, 1010, 'a', NULL, '{-1}', NULL),
	(6, 1012, 1011, 'b', NULL, '{2}', NULL),
	(6, 1013, 1012, 'a', NULL, '{-3}', NULL),
	(6, 1014, 1013, 'b', NULL, '{4}', NULL),
	(6, 1015, 1014, 'a', NULL, '{-5}', NULL),
	(6, 1016, 1015, 'b', NULL, '{6}', NULL),
	(6, 1017, 1016, 'a', NULL, '{-7}', NULL),
	(6, 1018, 1017, 'b', NULL, '{1}', NULL),
	(6, 1019, 1018, 'a', NULL, '{-2}', NULL),
	(6, 1020, 1019, 'b', NULL, '{3}', NULL),
	(6, 1021, 1020, 'a', NULL, '{-4}', NULL),
	(6, 1022, 1021, 'b', NULL, '{5}', NULL),
	(6, 1023, 1022, 'a', NULL, '{-6}', NULL),
	(6, 1024, 1023, 'b', NULL, '{7}', NULL),
	(6, 1025, 1024, 'a', NULL, '{-1}', NULL),
	(6, 1026, 1025, 'b', NULL, '{2}', NULL),
	(6, 1027, 1026, 'a', NULL, '{-3}', NULL),
	(6, 1028, 1027, 'b', NULL, '{4}', NULL),
	(6, 1029, 1028, 'a', NULL, '{-5}', NULL),
	(6, 1030, 1029, 'b', NULL, '{6}', NULL),
	(6, 1031, 1030, 'a', NULL, '{-7}', NULL),
	(6, 1032, 1031, 'b', NULL, '{1}', NULL),
	(6, 1033, 1032, 'a', NULL, '{-2}', NULL),
	(6, 1034, 1033, 'b', NULL, '{3}', NULL),
	(6, 1035, 1034, 'a', NULL, '{-4}', NULL),
	(6, 1036, 1035, 'b', NULL, '{5}', NULL),
	(6, 1037, 1036, 'a', NULL, '{-6}', NULL),
	(6, 1038, 1037, 'b', NULL, '{7}', NULL),
	(6, 1039, 1038, 'a', NULL, '{-1}', NULL),
	(6, 1040, 1039, 'b', NULL, '{2}', NULL),
	(6, 1041, 1040, 'a', NULL, '{-3}', NULL),
	(6, 1042, 1041, 'b', NULL, '{4}', NULL),
	(6, 1043, 1042, 'a', NULL, '{-5}', NULL),
	(6, 1044, 1043, 'b', NULL, '{6}', NULL),
	(6, 1045, 1044, 'a', NULL, '{-7}', NULL),
	(6, 1046, 1045, 'b', NULL, '{1}', NULL),
	(6, 1047, 1046, 'a', NULL, '{-2}', NULL),
	(6, 1048, 1047, 'b', NULL, '{3}', NULL),
	(6, 1049, 1048, 'a', NULL, '{-4}', NULL),
	(6, 1050, 1049, 'b', NULL, '{5}', NULL),
	(6, 1051, 1050, 'a', NULL, '{-6}', NULL),
	(6, 1052, 1051, 'b', NULL, '{7}', NULL),
	(6, 1053, 1052, 'a', NULL, '{-1}', NULL),
	(6, 1054, 1053, 'b', NULL, '{2}', NULL),
	(6, 1055, 1054, 'a', NULL, '{-3}', NULL),
	(6, 1056, 1055, 'b', NULL, '{4}', NULL),
	(6, 1057, 1056, 'a', NULL, '{-5}', NULL),
	(6, 1058, 1057, 'b', NULL, '{6}', NULL),
	(6, 1059, 1058, 'a', NULL, '{-7}', NULL),
	(6, 1060, 1059, 'b', NULL, '{1}', NULL),
	(6, 1061, 1060, 'a', NULL, '{-2}', NULL),
	(6, 1062, 1061, 'b', NULL, '{3}', NULL),
	(6, 1063, 1062, 'a', NULL, '{-4}', NULL),
	(6, 1064, 1063, 'b', NULL, '{5}', NULL),
	(6, 1065, 1064, 'a', NULL, '{-6}', NULL),
	(6, 1066, 1065, 'b', NULL, '{7}', NULL),
	(6, 1067, 1066, 'a', NULL, '{-1}', NULL),
	(6, 1068, 1067, 'b', NULL, '{2}', NULL),
	(6, 1069, 1068, 'a', NULL, '{-3}', NULL),
	(6, 1070, 1069, 'b', NULL, '{4}', NULL),
	(6, 1071, 1070, 'a', NULL, '{-5}', NULL),
	(6, 1072, 1071, 'b', NULL, '{6}', NULL),
	(6, 1073, 1072, 'a', NULL, '{-7}', NULL),
	(6, 1074, 1073, 'b', NULL, '{1}', NULL),
	(6, 1075, 1074, 'a', NULL, '{-2}', NULL),
	(6, 1076, 1075, 'b', NULL, '{3}', NULL),
	(6, 1077, 1076, 'a', NULL, '{-4}', NULL),
	(6, 1078, 1077, 'b', NULL, '{5}', NULL),
	(6, 1079, 1078, 'a', NULL, '{-6}', NULL),
	(6, 1080, 1079, 'b', NULL, '{7}', NULL),
	(6, 1081, 1080, 'a', NULL, '{-1}', NULL),
	(6, 1082, 1081, 'b', NULL, '{2}', NULL),
	(6, 1083, 1082, 'a', NULL, '{-3}', NULL),
	(6, 1084, 1083, 'b', NULL, '{4}', NULL),
	(6, 1085, 1084, 'a', NULL, '{-5}', NULL),
	(6, 1086, 1085, 'b', NULL, '{6}', NULL),
	(6, 1087, 1086, 'a', NULL, '{-7}', NULL),
	(6, 1088, 1087, 'b', NULL, '{1}', NULL),
	(6, 1089, 1088, 'a', NULL, '{-2}', NULL),
	(6, 1090, 1089, 'b', NULL, '{3}', NULL),
	(6, 1091, 1090, 'a', NULL, '{-4}', NULL),
	(6, 1092, 1091, 'b', NULL, '{5}', NULL),
	(6, 1093, 1092, 'a', NULL, '{-6}', NULL),
	(6, 1094, 1093, 'b', NULL, '{7}', NULL),
	(6, 1095, 1094, 'a', NULL, '{-1}', NULL),
	(6, 1096, 1095, 'b', NULL, '{2}', NULL),
	(6, 1097, 1096, 'a', NULL, '{-3}', NULL),
	(6, 1098, 1097, 'b', NULL, '{4}', NULL),
	(6, 1099, 1098, 'a', NULL, '{-5}', NULL),
	(6, 1100, 1099, 'b', NULL, '{6}', NULL),
	(6, 1101, 1100, 'a', NULL, '{-7}', NULL),
	(6, 1102, 1101, 'b', NULL, '{1}', NULL),
	(6, 1103, 1102, 'a', NULL, '{-2}', NULL),
	(6, 1104, 1103, 'b', NULL, '{3}', NULL),
	(6, 1105, 1104, 'a', NULL, '{-4}', NULL),
	(6, 1106, 1105, 'b', NULL, '{5}', NULL),
	(6, 1107, 1106, 'a', NULL, '{-6}', NULL),
	(6, 1108, 1107, 'b', NULL, '{7}', NULL),
	(6, 1109, 1108, 'a', NULL, '{-1}', NULL),
	(6, 1110, 1109, 'b', NULL, '{2}', NULL),
	(6, 1111, 1110, 'a', NULL, '{-3}', NULL),
	(6, 1112, 1111, 'b', NULL, '{4}', NULL),
	(6, 1113, 1112, 'a', NULL, '{-5}', NULL),
	(6, 1114, 1113, 'b', NULL, '{6}', NULL),
	(6, 1115, 1114, 'a', NULL, '{-7}', NULL),
	(6, 1116, 1115, 'b', NULL, '{1}', NULL),
	(6, 1117, 1116, 'a', NULL, '{-2}', NULL),
	(6, 1118, 1117, 'b', NULL, '{3}', NULL),
	(6, 1119, 1118, 'a', NULL, '{-4}', NULL),
	(6, 1120, 1119, 'b', NULL, '{5}', NULL),
	(6, 1121, 1120, 'a', NULL, '{-6}', NULL),
	(6, 1122, 1121, 'b', NULL, '{7}', NULL),
	(6, 1123, 1122, 'a', NULL, '{-1}', NULL),
	(6, 1124, 1123, 'b', NULL, '{2}', NULL),
	(6, 1125, 1124, 'a', NULL, '{-3}', NULL),
	(6, 1126, 1125, 'b', NULL, '{4}', NULL),
	(6, 1127, 1126, 'a', NULL, '{-5}', NULL),
	(6, 1128, 1127, 'b', NULL, '{6}', NULL),
	(6, 1129, 1128, 'a', NULL, '{-7}', NULL),
	(6, 1130, 1129, 'b', NULL, '{1}', NULL),
	(6, 1131, 1130, 'a', NULL, '{-2}', NULL),
	(6, 1132, 1131, 'b', NULL, '{3}', NULL),
	(6, 1133, 1132, 'a', NULL, '{-4}', NULL),
	(6, 1134, 1133, 'b', NULL, '{5}', NULL),
	(6, 1135, 1134, 'a', NULL, '{-6}', NULL),
	(6, 1136, 1135, 'b', NULL, '{7}', NULL),
	(6, 1137, 1136, 'a', NULL, '{-1}', NULL),
	(6, 1138, 1137, 'b', NULL, '{2}', NULL),
	(6, 1139, 1138, 'a', NULL, '{-3}', NULL),
	(6, 1140, 1139, 'b', NULL, '{4}', NULL),
	(6, 1141, 1140, 'a', NULL, '{-5}', NULL),
	(6, 1142, 1141, 'b', NULL, '{6}', NULL),
	(6, 1143, 1142, 'a', NULL, '{-7}', NULL),
	(6, 1144, 1143, 'b', NULL, '{1}', NULL),
	(6, 1145, 1144, 'a', NULL, '{-2}', NULL),
	(6, 1146, 1145, 'b', NULL, '{3}', NULL),
	(6, 1147, 1146, 'a', NULL, '{-4}', NULL),
	(6, 1148, 1147, 'b', NULL, '{5}', NULL),
	(6, 1149, 1148, 'a', NULL, '{-6}', NULL),
	(6, 1150, 1149, 'b', NULL, '{7}', NULL),
	(6, 1151, 1150, 'a', NULL, '{-1}', NULL),
	(6, 1152, 1151, 'b', NULL, '{2}', NULL),
	(6, 1153, 1152, 'a', NULL, '{-3}', NULL),
	(6, 1154, 1153, 'b', NULL, '{4}', NULL),
	(6, 1155, 1154, 'a', NULL, '{-5}', NULL),
	(6, 1156, 1155, 'b', NULL, '{6}', NULL),
	(6, 1157, 1156, 'a', NULL, '{-7}', NULL),
	(6, 1158, 1157, 'b', NULL, '{1}', NULL),
	(6, 1159, 1158, 'a', NULL, '{-2}', NULL),
	(6, 1160, 1159, 'b', NULL, '{3}', NULL),
	(6, 1161, 1160, 'a', NULL, '{-4}', NULL),
	(6, 1162, 1161, 'b', NULL, '{5}', NULL),
	(6, 1163, 1162, 'a', NULL, '{-6}', NULL),
	(6, 1164, 1163, 'b', NULL, '{7}', NULL),
	(6, 1165, 1164, 'a', NULL, '{-1}', NULL),
	(6, 1166, 1165, 'b', NULL, '{2}', NULL),
	(6, 1167, 1166, 'a', NULL, '{-3}', NULL),
	(6, 1168, 1167, 'b', NULL, '{4}', NULL),
	(6, 1169, 1168, 'a', NULL, '{-5}', NULL),
	(6, 1170, 1169, 'b', NULL, '{6}', NULL),
	(6, 1171, 1170, 'a', NULL, '{-7}', NULL),
	(6, 1172, 1171, 'b', NULL, '{1}', NULL),
	(6, 1173, 1172, 'a', NULL, '{-2}', NULL),
	(6, 1174, 1173, 'b', NULL, '{3}', NULL),
	(6, 1175, 1174, 'a', NULL, '{-4}', NULL),
	(6, 1176, 1175, 'b', NULL, '{5}', NULL),
	(6, 1177, 1176, 'a', NULL, '{-6}', NULL),
	(6, 1178, 1177, 'b', NULL, '{7}', NULL),
	(6, 1179, 1178, 'a', NULL, '{-1}', NULL),
	(6, 1180, 1179, 'b', NULL, '{2}', NULL),
	(6, 1181, 1180, 'a', NULL, '{-3}', NULL),
	(6, 1182, 1181, 'b', NULL, '{4}', NULL),
	(6, 1183, 1182, 'a', NULL, '{-5}', NULL),
	(6, 1184, 1183, 'b', NULL, '{6}', NULL),
	(6, 1185, 1184, 'a', NULL, '{-7}', NULL),
	(6, 1186, 1185, 'b', NULL, '{1}', NULL),
	(6, 1187, 1186, 'a', NULL, '{-2}', NULL),
	(6, 1188, 1187, 'b', NULL, '{3}', NULL),
	(6, 1189, 1188, 'a', NULL, '{-4}', NULL),
	(6, 1190, 1189, 'b', NULL, '{5}', NULL),
	(6, 1191, 1190, 'a', NULL, '{-6}', NULL),
	(6, 1192, 1191, 'b', NULL, '{7}', NULL),
	(6, 1193, 1192, 'a', NULL, '{-1}', NULL),
	(6, 1194, 1193, 'b', NULL, '{2}', NULL),
	(6, 1195, 1194, 'a', NULL, '{-3}', NULL),
	(6, 1196, 1195, 'b', NULL, '{4}', NULL),
	(6, 1197, 1196, 'a', NULL, '{-5}', NULL),
	(6, 1198, 1197, 'b', NULL, '{6}', NULL),
	(6, 1199, 1198, 'a', NULL, '{-7}', NULL),
	(6, 1200, 1199, 'b', NULL, '{1}', NULL),
	(6, 1201, 1200, 'a', NULL, '{-2}', NULL),
	(6, 1202, 1201, 'b', NULL, '{3}', NULL),
	(6, 1203, 1202, 'a', NULL, '{-4}', NULL),
	(6, 1204, 1203, 'b', NULL, '{5}', NULL),
	(6, 1205, 1204, 'a', NULL, '{-6}', NULL),
	(6, 1206, 1205, 'b', NULL, '{7}', NULL),
	(6, 1207, 1206, 'a', NULL, '{-1}', NULL),
	(6, 1208, 1207, 'b', NULL, '{2}', NULL),
	(6, 1209, 1208, 'a', NULL, '{-3}', NULL),
	(6, 1210, 1209, 'b', NULL, '{4}', NULL),
	(6, 1211, 1210, 'a', NULL, '{-5}', NULL),
	(6, 1212, 1211, 'b', NULL, '{6}', NULL),
	(6, 1213, 1212, 'a', NULL, '{-7}', NULL),
	(6, 1214, 1213, 'b', NULL, '{1}', NULL),
	(6, 1215, 1214, 'a', NULL, '{-2}', NULL),
	(6, 1216, 1215, 'b', NULL, '{3}', NULL),
	(6, 1217, 1216, 'a', NULL, '{-4}', NULL),
	(6, 1218, 1217, 'b', NULL, '{5}', NULL),
	(6, 1219, 1218, 'a', NULL, '{-6}', NULL),
	(6, 1220, 1219, 'b', NULL, '{7}', NULL),
	(6, 1221, 1220, 'a', NULL, '{-1}', NULL),
	(6, 1222, 1221, 'b', NULL, '{2}', NULL),
	(6, 1223, 1222, 'a', NULL, '{-3}', NULL),
	(6, 1224, 1223, 'b', NULL, '{4}', NULL),
	(6, 1225, 1224, 'a', NULL, '{-5}', NULL),
	(6, 1226, 1225, 'b', NULL, '{6}', NULL),
	(6, 1227, 1226, 'a', NULL, '{-7}', NULL),
	(6, 1228, 1227, 'b', NULL, '{1}', NULL),
	(6, 1229, 1228, 'a', NULL, '{-2}', NULL),
	(6, 1230, 1229, 'b', NULL, '{3}', NULL),
	(6, 1231, 1230, 'a', NULL, '{-4}', NULL),
	(6, 1232, 1231, 'b', NULL, '{5}', NULL),
	(6, 1233, 1232, 'a', NULL, '{-6}', NULL),
	(6, 1234, 1233, 'b', NULL, '{7}', NULL),
	(6, 1235, 1234, 'a', NULL, '{-1}', NULL),
	(6, 1236, 1235, 'b', NULL, '{2}', NULL),
	(6, 1237, 1236, 'a', NULL, '{-3}', NULL),
	(6, 1238, 1237, 'b', NULL, '{4}', NULL),
	(6, 1239, 1238, 'a', NULL, '{-5}', NULL),
	(6, 1240, 1239, 'b', NULL, '{6}', NULL),
	(6, 1241, 1240, 'a', NULL, '{-7}', NULL),
	(6, 1242, 1241, 'b', NULL, '{1}', NULL),
	(6, 1243, 1242, 'a', NULL, '{-2}', NULL),
	(6, 1244, 1243, 'b', NULL, '{3}', NULL),
	(6, 1245, 1244, 'a', NULL, '{-4}', NULL),
	(6, 1246, 1245, 'b', NULL, '{5}', NULL),
	(6, 1247, 1246, 'a', NULL, '{-6}', NULL),
	(6, 1248, 1247, 'b', NULL, '{7}', NULL),
	(6, 1249, 1248, 'a', NULL, '{-1}', NULL),
	(6, 1250, 1249, 'b', NULL, '{2}', NULL),
	(6, 1251, 1250, 'a', NULL, '{-3}', NULL),
	(6, 1252, 1251, 'b', NULL, '{4}', NULL),
	(6, 1253, 1252, 'a', NULL, '{-5}', NULL),
	(6, 1254, 1253, 'b', NULL, '{6}', NULL),
	(6, 1255, 1254, 'a', NULL, '{-7}', NULL),
	(6, 1256, 1255, 'b', NULL, '{1}', NULL),
	(6, 1257, 1256, 'a', NULL, '{-2}', NULL),
	(6, 1258, 1257, 'b', NULL, '{3}', NULL),
	(6, 1259, 1258, 'a', NULL, '{-4}', NULL),
	(6, 1260, 1259, 'b', NULL, '{5}', NULL),
	(6, 1261, 1260, 'a', NULL, '{-6}', NULL),
	(6, 1262, 1261, 'b', NULL, '{7}', NULL),
	(6, 1263, 1262, 'a', NULL, '{-1}', NULL),
	(6, 1264, 1263, 'b', NULL, '{2}', NULL),
	(6, 1265, 1264, 'a', NULL, '{-3}', NULL),
	(6, 1266, 1265, 'b', NULL, '{4}', NULL),
	(6, 1267, 1266, 'a', NULL, '{-5}', NULL),
	(6, 1268, 1267, 'b', NULL, '{6}', NULL),
	(6, 1269, 1268, 'a', NULL, '{-7}', NULL),
	(6, 1270, 1269, 'b', NULL, '{1}', NULL),
	(6, 1271, 1270, 'a', NULL, '{-2}', NULL),
	(6, 1272, 1271, 'b', NULL, '{3}', NULL),
	(6, 1273, 1272, 'a', NULL, '{-4}', NULL),
	(6, 1274, 1273, 'b', NULL, '{5}', NULL),
	(6, 1275, 1274, 'a', NULL, '{-6}', NULL),
	(6, 1276, 1275, 'b', NULL, '{7}', NULL),
	(6, 1277, 1276, 'a', NULL, '{-1}', NULL),
	(6, 1278, 1277, 'b', NULL, '{2}', NULL),
	(6, 1279, 1278, 'a', NULL, '{-3}', NULL),
	(6, 1280, 1279, 'b', NULL, '{4}', NULL),
	(6, 1281, 1280, 'a', NULL, '{-5}', NULL),
	(6, 1282, 1281, 'b', NULL, '{6}', NULL),
	(6, 1283, 1282, 'a', NULL, '{-7}', NULL),
	(6, 1284, 1283, 'b', NULL, '{1}', NULL),
	(6, 1285, 1284, 'a', NULL, '{-2}', NULL),
	(6, 1286, 1285, 'b', NULL, '{3}', NULL),
	(6, 1287, 1286, 'a', NULL, '{-4}', NULL),
	(6, 1288, 1287, 'b', NULL, '{5}', NULL),
	(6, 1289, 1288, 'a', NULL, '{-6}', NULL),
	(6, 1290, 1289, 'b', NULL, '{7}', NULL),
	(6, 1291, 1290, 'a', NULL, '{-1}', NULL),
	(6, 1292, 1291, 'b', NULL, '{2}', NULL),
	(6, 1293, 1292, 'a', NULL, '{-3}', NULL),
	(6, 1294, 1293, 'b', NULL, '{4}', NULL),
	(6, 1295, 1294, 'a', NULL, '{-5}', NULL),
	(6, 1296, 1295, 'b', NULL, '{6}', NULL),
	(6, 1297, 1296, 'a', NULL, '{-7}', NULL),
	(6, 1298, 1297, 'b', NULL, '{1}', NULL),
	(6, 1299, 1298, 'a', NULL, '{-2}', NULL),
	(6, 1300, 1299, 'b', NULL, '{3}', NULL),
	(6, 1301, 1300, 'a', NULL, '{-4}', NULL),
	(6, 1302, 1301, 'b', NULL, '{5}', NULL),
	(6, 1303, 1302, 'a', NULL, '{-6}', NULL),
	(6, 1304, 1303, 'b', NULL, '{7}', NULL),
	(6, 1305, 1304, 'a', NULL, '{-1}', NULL),
	(6, 1306, 1305, 'b', NULL, '{2}', NULL),
	(6, 1307, 1306, 'a', NULL, '{-3}', NULL),
	(6, 1308, 1307, 'b', NULL, '{4}', NULL),
	(6, 1309, 1308, 'a', NULL, '{-5}', NULL),
	(6, 1310, 1309, 'b', NULL, '{6}', NULL),
	(6, 1311, 1310, 'a', NULL, '{-7}', NULL),
	(6, 1312, 1311, 'b', NULL, '{1}', NULL),
	(6, 1313, 1312, 'a', NULL, '{-2}', NULL),
	(6, 1314, 1313, 'b', NULL, '{3}', NULL),
	(6, 1315, 1314, 'a', NULL, '{-4}', NULL),
	(6, 1316, 1315, 'b', NULL, '{5}', NULL),
	(6, 1317, 1316, 'a', NULL, '{-6}', NULL),
	(6, 1318, 1317, 'b', NULL, '{7}', NULL),
	(6, 1319, 1318, 'a', NULL, '{-1}', NULL),
	(6, 1320, 1319, 'b', NULL, '{2}', NULL),
	(6, 1321, 1320, 'a', NULL, '{-3}', NULL),
	(6, 1322, 1321, 'b', NULL, '{4}', NULL),
	(6, 1323, 1322, 'a', NULL, '{-5}', NULL),
	(6, 1324, 1323, 'b', NULL, '{6}', NULL),
	(6, 1325, 1324, 'a', NULL, '{-7}', NULL),
	(6, 1326, 1325, 'b', NULL, '{1}', NULL),
	(6, 1327, 1326, 'a', NULL, '{-2}', NULL),
	(6, 1328, 1327, 'b', NULL, '{3}', NULL),
	(6, 1329, 1328, 'a', NULL, '{-4}', NULL),
	(6, 1330, 1329, 'b', NULL, '{5}', NULL),
	(6, 1331, 1330, 'a', NULL, '{-6}', NULL),
	(6, 1332, 1331, 'b', NULL, '{7}', NULL),
	(6, 1333, 1332, 'a', NULL, '{-1}', NULL),
	(6, 1334, 1333, 'b', NULL, '{2}', NULL),
	(6, 1335, 1334, 'a', NULL, '{-3}', NULL),
	(6, 1336, 1335, 'b', NULL, '{4}', NULL),
	(6, 1337, 1336, 'a', NULL, '{-5}', NULL),
	(6, 1338, 1337, 'b', NULL, '{6}', NULL),
	(6, 1339, 1338, 'a', NULL, '{-7}', NULL),
	(6, 1340, 1339, 'b', NULL, '{1}', NULL),
	(6, 1341, 1340, 'a', NULL, '{-2}', NULL),
	(6, 1342, 1341, 'b', NULL, '{3}', NULL),
	(6, 1343, 1342, 'a', NULL, '{-4}', NULL),
	(6, 1344, 1343, 'b', NULL, '{5}', NULL),
	(6, 1345, 1344, 'a', NULL, '{-6}', NULL),
	(6, 1346, 1345, 'b', NULL, '{7}', NULL),
	(6, 1347, 1346, 'a', NULL, '{-1}', NULL),
	(6, 1348, 1347, 'b', NULL, '{2}', NULL),
	(6, 1349, 1348, 'a', NULL, '{-3}', NULL),
	(6, 1350, 1349, 'b', NULL, '{4}', NULL),
	(6, 1351, 1350, 'a', NULL, '{-5}', NULL),
	(6, 1352, 1351, 'b', NULL, '{6}', NULL),
	(6, 1353, 1352, 'a', NULL, '{-7}', NULL),
	(6, 1354, 1353, 'b', NULL, '{1}', NULL),
	(6, 1355, 1354, 'a', NULL, '{-2}', NULL),
	(6, 1356, 1355, 'b', NULL, '{3}', NULL),
	(6, 1357, 1356, 'a', NULL, '{-4}', NULL),
	(6, 1358, 1357, 'b', NULL, '{5}', NULL),
	(6, 1359, 1358, 'a', NULL, '{-6}', NULL),
	(6, 1360, 1359, 'b', NULL, '{7}', NULL),
	(6, 1361, 1360, 'a', NULL, '{-1}', NULL),
	(6, 1362, 1361, 'b', NULL, '{2}', NULL),
	(6, 1363, 1362, 'a', NULL, '{-3}', NULL),
	(6, 1364, 1363, 'b', NULL, '{4}', NULL),
	(6, 1365, 1364, 'a', NULL, '{-5}', NULL),
	(6, 1366, 1365, 'b', NULL, '{6}', NULL),
	(6, 1367, 1366, 'a', NULL, '{-7}', NULL),
	(6, 1368, 1367, 'b', NULL, '{1}', NULL),
	(6, 1369, 1368, 'a', NULL, '{-2}', NULL),
	(6, 1370, 1369, 'b', NULL, '{3}', NULL),
	(6, 1371, 1370, 'a', NULL, '{-4}', NULL),
	(6, 1372, 1371, 'b', NULL, '{5}', NULL),
	(6, 1373, 1372, 'a', NULL, '{-6}', NULL),
	(6, 1374, 1373, 'b', NULL, '{7}', NULL),
	(6, 1375, 1374, 'a', NULL, '{-1}', NULL),
	(6, 1376, 1375, 'b', NULL, '{2}', NULL),
	(6, 1377, 1376, 'a', NULL, '{-3}', NULL),
	(6, 1378, 1377, 'b', NULL, '{4}', NULL),
	(6, 1379, 1378, 'a', NULL, '{-5}', NULL),
	(6, 1380, 1379, 'b', NULL, '{6}', NULL),
	(6, 1381, 1380, 'a', NULL, '{-7}', NULL),
	(6, 1382, 1381, 'b', NULL, '{1}', NULL),
	(6, 1383, 1382, 'a', NULL, '{-2}', NULL),
	(6, 1384, 1383, 'b', NULL, '{3}', NULL),
	(6, 1385, 1384, 'a', NULL, '{-4}', NULL),
	(6, 1386, 1385, 'b', NULL, '{5}', NULL),
	(6, 1387, 1386, 'a', NULL, '{-6}', NULL),
	(6, 1388, 1387, 'b', NULL, '{7}', NULL),
	(6, 1389, 1388, 'a', NULL, '{-1}', NULL),
	(6, 1390, 1389, 'b', NULL, '{2}', NULL),
	(6, 1391, 1390, 'a', NULL, '{-3}', NULL),
	(6, 1392, 1391, 'b', NULL, '{4}', NULL),
	(6, 1393, 1392, 'a', NULL, '{-5}', NULL),
	(6, 1394, 1393, 'b', NULL, '{6}', NULL),
	(6, 1395, 1394, 'a', NULL, '{-7}', NULL),
	(6, 1396, 1395, 'b', NULL, '{1}', NULL),
	(6, 1397, 1396, 'a', NULL, '{-2}', NULL),
	(6, 1398, 1397, 'b', NULL, '{3}', NULL),
	(6, 1399, 1398, 'a', NULL, '{-4}', NULL),
	(6, 1400, 1399, 'b', NULL, '{5}', NULL),
	(6, 1401, 1400, 'a', NULL, '{-6}', NULL),
	(6, 1402, 1401, 'b', NULL, '{7}', NULL),
	(6, 1403, 1402, 'a', NULL, '{-1}', NULL),
	(6, 1404, 1403, 'b', NULL, '{2}', NULL),
	(6, 1405, 1404, 'a', NULL, '{-3}', NULL),
	(6, 1406, 1405, 'b', NULL, '{4}', NULL),
	(6, 1407, 1406, 'a', NULL, '{-5}', NULL),
	(6, 1408, 1407, 'b', NULL, '{6}', NULL),
	(6, 1409, 1408, 'a', NULL, '{-7}', NULL),
	(6, 1410, 1409, 'b', NULL, '{1}', NULL),
	(6, 1411, 1410, 'a', NULL, '{-2}', NULL),
	(6, 1412, 1411, 'b', NULL, '{3}', NULL),
	(6, 1413, 1412, 'a', NULL, '{-4}', NULL),
	(6, 1414, 1413, 'b', NULL, '{5}', NULL),
	(6, 1415, 1414, 'a', NULL, '{-6}', NULL),
	(6, 1416, 1415, 'b', NULL, '{7}', NULL),
	(6, 1417, 1416, 'a', NULL, '{-1}', NULL),
	(6, 1418, 1417, 'b', NULL, '{2}', NULL),
	(6, 1419, 1418, 'a', NULL, '{-3}', NULL),
	(6, 1420, 1419, 'b', NULL, '{4}', NULL),
	(6, 1421, 1420, 'a', NULL, '{-5}', NULL),
	(6, 1422, 1421, 'b', NULL, '{6}', NULL),
	(6, 1423, 1422, 'a', NULL, '{-7}', NULL),
	(6, 1424, 1423, 'b', NULL, '{1}', NULL),
	(6, 1425, 1424, 'a', NULL, '{-2}', NULL),
	(6, 1426, 1425, 'b', NULL, '{3}', NULL),
	(6, 1427, 1426, 'a', NULL, '{-4}', NULL),
	(6, 1428, 1427, 'b', NULL, '{5}', NULL),
	(6, 1429, 1428, 'a', NULL, '{-6}', NULL),
	(6, 1430, 1429, 'b', NULL, '{7}', NULL),
	(6, 1431, 1430, 'a', NULL, '{-1}', NULL),
	(6, 1432, 1431, 'b', NULL, '{2}', NULL),
	(6, 1433, 1432, 'a', NULL, '{-3}', NULL),
	(6, 1434, 1433, 'b', NULL, '{4}', NULL),
	(6, 1435, 1434, 'a', NULL, '{-5}', NULL),
	(6, 1436, 1435, 'b', NULL, '{6}', NULL),
	(6, 1437, 1436, 'a', NULL, '{-7}', NULL),
	(6, 1438, 1437, 'b', NULL, '{1}', NULL),
	(6, 1439, 1438, 'a', NULL, '{-2}', NULL),
	(6, 1440, 1439, 'b', NULL, '{3}', NULL),
	(6, 1441, 1440, 'a', NULL, '{-4}', NULL),
	(6, 1442, 1441, 'b', NULL, '{5}', NULL),
	(6, 1443, 1442, 'a', NULL, '{-6}', NULL),
	(6, 1444, 1443, 'b', NULL, '{7}', NULL),
	(6, 1445, 1444, 'a', NULL, '{-1}', NULL),
	(6, 1446, 1445, 'b', NULL, '{2}', NULL),
	(6, 1447, 1446, 'a', NULL, '{-3}', NULL),
	(6, 1448, 1447, 'b', NULL, '{4}', NULL),
	(6, 1449, 1448, 'a', NULL, '{-5}', NULL),
	(6, 1450, 1449, 'b', NULL, '{6}', NULL),
	(6, 1451, 1450, 'a', NULL, '{-7}', NULL),
	(6, 1452, 1451, 'b', NULL, '{1}', NULL),
	(6, 1453, 1452, 'a', NULL, '{-2}', NULL),
	(6, 1454, 1453, 'b', NULL, '{3}', NULL),
	(6, 1455, 1454, 'a', NULL, '{-4}', NULL),
	(6, 1456, 1455, 'b', NULL, '{5}', NULL),
	(6, 1457, 1456, 'a', NULL, '{-6}', NULL),
	(6, 1458, 1457, 'b', NULL, '{7}', NULL),
	(6, 1459, 1458, 'a', NULL, '{-1}', NULL),
	(6, 1460, 1459, 'b', NULL, '{2}', NULL),
	(6, 1461, 1460, 'a', NULL, '{-3}', NULL),
	(6, 1462, 1461, 'b', NULL, '{4}', NULL),
	(6, 1463, 1462, 'a', NULL, '{-5}', NULL),
	(6, 1464, 1463, 'b', NULL, '{6}', NULL),
	(6, 1465, 1464, 'a', NULL, '{-7}', NULL),
	(6, 1466, 1465, 'b', NULL, '{1}', NULL),
	(6, 1467, 1466, 'a', NULL, '{-2}', NULL),
	(6, 1468, 1467, 'b', NULL, '{3}', NULL),
	(6, 1469, 1468, 'a', NULL, '{-4}', NULL),
	(6, 1470, 1469, 'b', NULL, '{5}', NULL),
	(6, 1471, 1470, 'a', NULL, '{-6}', NULL),
	(6, 1472, 1471, 'b', NULL, '{7}', NULL),
	(6, 1473, 1472, 'a', NULL, '{-1}', NULL),
	(6, 1474, 1473, 'b', NULL, '{2}', NULL),
	(6, 1475, 1474, 'a', NULL, '{-3}', NULL),
	(6, 1476, 1475, 'b', NULL, '{4}', NULL),
	(6, 1477, 1476, 'a', NULL, '{-5}', NULL),
	(6, 1478, 1477, 'b', NULL, '{6}', NULL),
	(6, 1479, 1478, 'a', NULL, '{-7}', NULL),
	(6, 1480, 1479, 'b', NULL, '{1}', NULL),
	(6, 1481, 1480, 'a', NULL, '{-2}', NULL),
	(6, 1482, 1481, 'b', NULL, '{3}', NULL),
	(6, 1483, 1482, 'a', NULL, '{-4}', NULL),
	(6, 1484, 1483, 'b', NULL, '{5}', NULL),
	(6, 1485, 1484, 'a', NULL, '{-6}', NULL),
	(6, 1486, 1485, 'b', NULL, '{7}', NULL),
	(6, 1487, 1486, 'a', NULL, '{-1}', NULL),
	(6, 1488, 1487, 'b', NULL, '{2}', NULL),
	(6, 1489, 1488, 'a', NULL, '{-3}', NULL),
	(6, 1490, 1489, 'b', NULL, '{4}', NULL),
	(6, 1491, 1490, 'a', NULL, '{-5}', NULL),
	(6, 1492, 1491, 'b', NULL, '{6}', NULL),
	(6, 1493, 1492, 'a', NULL, '{-7}', NULL),
	(6, 1494, 1493, 'b', NULL, '{1}', NULL),
	(6, 1495, 1494, 'a', NULL, '{-2}', NULL),
	(6, 1496, 1495, 'b', NULL, '{3}', NULL),
	(6, 1497, 1496, 'a', NULL, '{-4}', NULL),
	(6, 1498, 1497, 'b', NULL, '{5}', NULL),
	(6, 1499, 1498, 'a', NULL, '{-6}', NULL),
	(6, 1500, 1499, 'b', NULL, '{7}', NULL),
	(6, 1501, 1500, 'a', NULL, '{-1}', NULL),
	(6, 1502, 1501, 'b', NULL, '{2}', NULL),
	(7, 1, 1, 'yes', '1', '{0,0,1,10.5,0}', NULL),
	(7, 2, 2, 'no', '2', '{1,0,0,7.928571428571429,0}', NULL),
	(7, 3, 3, 'yes', '3', '{0,1,0,15,1}', NULL),
	(7, 4, 4, 'no', '4', '{0,1,0,9,0}', NULL),
	(7, 5, 5, 'no', '5', '{1,0,0,3,0}', NULL),
	(7, 6, 6, 'yes', '6', '{0,0,1,13.5,1}', NULL),
	(7, 7, 7, 'yes', '7', '{1,0,0,7.5,0}', NULL),
	(7, 8, 8, 'no', '8', '{0,0,1,1.5,0}', NULL),
	(7, 9, 9, 'yes', '9', '{1,0,0,12,1}', NULL),
	(7, 10, 10, 'no', '10', '{0,1,0,6,0}', NULL),
	(7, 11, 11, 'no', '11', '{0,1,0,0,0}', NULL),
	(7, 12, 12, 'yes', '12', '{1,0,0,10.5,1}', NULL),
	(7, 13, 13, 'no', '13', '{0,0,1,7.928571428571429,0}', NULL),
	(7, 14, 14, 'yes', '14', '{1,0,0,15,0}', NULL),
	(7, 15, 15, 'yes', '15', '{0,0,1,9,1}', NULL),
	(7, 16, 16, 'no', '16', '{1,0,0,3,0}', NULL),
	(7, 17, 17, 'yes', '17', '{0,1,0,13.5,0}', NULL),
	(7, 18, 18, 'yes', '18', '{0,1,0,7.5,1}', NULL),
	(7, 19, 19, 'no', '19', '{1,0,0,1.5,0}', NULL),
	(7, 20, 20, 'yes', '20', '{0,0,1,12,0}', NULL),
	(7, 21, 21, 'no', '21', '{1,0,0,6,1}', NULL),
	(7, 22, 22, 'no', '22', '{0,0,1,0,0}', NULL),
	(7, 23, 23, 'yes', '23', '{1,0,0,10.5,0}', NULL),
	(7, 24, 24, 'no', '24', '{0,1,0,7.928571428571429,1}', NULL);


--
-- Data for Name: searches; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.searches OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'succeeded', NULL, 'accuracy', 3, 18, 22, 'perceptrail', '2027-01-02 19:31:56.752405+00');


--
-- Data for Name: setups; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.setups VALUES
	(1, '{0.1,0.1}', NULL, '{0.11979166666666664,0.56875,1.04375,1.6124999999999998}', '{0.6829767552881204,1.4645685158093493,2.538569663708286,3.4410890354653714}', '{}'),
	(2, '{1,1}', NULL, NULL, NULL, '{2,4,13,14,19,23}'),
	(3, '{1,1}', NULL, NULL, NULL, '{}'),
	(4, '{1,1}', NULL, NULL, NULL, '{6,15,16,17}'),
	(5, '{1,1}', NULL, NULL, NULL, '{}'),
	(6, '{0.3,0.3}', NULL, NULL, NULL, '{}'),
	(7, '{1,1}', NULL, '{0,0,0,0}', '{1.775,3.4,6.3,7.9}', '{}'),
	(8, '{1,1}', NULL, '{0.11979166666666664,0.56875,1.04375,1.6124999999999998}', '{0.6829767552881204,1.4645685158093493,2.538569663708286,3.4410890354653714}', '{}'),
	(9, '{0.7,0.7}', '{1,2,3,4}', '{0,0,0,0}', '{1.775,3.4,6.3,7.9}', '{}'),
	(10, '{1,1}', '{1,2,3,4}', '{0,0,0,0}', '{1.775,3.4,6.3,7.9}', '{}'),
	(11, '{1,1}', NULL, NULL, NULL, '{}'),
	(12, '{1,1,1}', NULL, '{0.8319444444444445,1.3916666666666666,3.095833333333333,4.011111111111111}', '{1.0042550291535746,1.7118256985517601,3.1084366604809923,4.158109731982776}', '{6,15,16,17,22,23}'),
	(13, '{1,1,1}', NULL, NULL, NULL, '{}'),
	(14, '{1,1,1}', NULL, '{0.7864583333333334,1.2354166666666668,3.0437500000000006,4.279166666666667}', '{0.909326077340002,1.9062659380025888,3.207504627822071,4.578571389879405}', '{}'),
	(15, '{1,1,1}', NULL, NULL, NULL, '{}'),
	(16, '{0.1,0.1,0.1}', '{1,2,3,4}', '{0,0,0,0}', '{2.85,5.15,9.3,12.8}', '{}'),
	(17, '{1,1}', NULL, '{0.4166666666666667,0.2916666666666667,0.2916666666666667,7.928571428571428,0.3333333333333333}', '{0.49300664859163457,0.45452967144315487,0.45452967144315487,4.482107285003976,0.4714045207910317}', '{}'),
	(22, '{1,1}', NULL, NULL, NULL, '{}'),
	(27, '{1,1}', NULL, '{0.0013324450366422385}', '{4.46811170502718}', '{}');


--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.snapshots VALUES
	(1, 0, 0, 2, NULL, '{0,0,0,0}'),
	(2, 0, 0, 2, NULL, '{0,0,0,0}'),
	(3, 0, 0, 2, NULL, '{0,0,0,0}'),
	(3, 128, 0, 2, NULL, '{-27.09999999999991,9.049999999999995,-8.325,2.499999999999999}'),
	(4, 0, 0.3, 2, NULL, '{0.24059209982439622,-0.4808783479383978,-0.07509814554452077,-0.7670445129412857}'),
	(5, 0, 0, 2, NULL, '{0.5,-1,0,2}'),
	(6, 0, 0, 2, NULL, '{0,0,0,0}'),
	(7, 0, 0, 2, NULL, NULL),
	(8, 0, 0.030555555555555558, 2, NULL, '{-0.2029726160229614,0.13887053727511814,-0.080001853280287,0.11399209389866771}'),
	(9, 0, 0, 2, '{1,2,3,4}', '{0.24059209982439622,-0.4808783479383978,-0.07509814554452077,-0.7670445129412857}'),
	(10, 0, -0.019444444444444597, 2, '{1,2,3,4}', '{-1.0786176028360102,1.0836845605583343,-0.853512497396372,0.5114277092809362}'),
	(11, 0, 0, 2, NULL, NULL),
	(12, 0, 0, 1, NULL, '{0,0,0,0}'),
	(12, 0, 0, 2, NULL, '{0,0,0,0}'),
	(12, 0, 0, 3, NULL, '{0,0,0,0}'),
	(13, 0, 0, 1, NULL, '{0,0,0,0}'),
	(13, 0, 0, 2, NULL, '{0,0,0,0}'),
	(13, 0, 0, 3, NULL, '{0,0,0,0}'),
	(14, 0, 0, 1, NULL, NULL),
	(14, 0, 0, 2, NULL, NULL),
	(14, 0, 0, 3, NULL, NULL),
	(15, 0, 0, 1, NULL, NULL),
	(15, 0, 0, 2, NULL, NULL),
	(15, 0, 0, 3, NULL, NULL),
	(16, 0, 0, 1, '{}', '{}'),
	(16, 0, 0, 2, '{}', '{}'),
	(16, 0, 0, 3, '{}', '{}'),
	(17, 0, 0, 2, NULL, '{0,0,0,0,0}'),
	(22, 0, 0, 2, NULL, '{0,0,0,0}'),
	(27, 0, 0, 2, NULL, '{0}'),
	(27, 128, 0, 2, NULL, '{2.461890106199367}'),
	(27, 256, 0, 2, NULL, '{2.461890106199367}'),
	(27, 384, 0, 2, NULL, '{2.461890106199367}'),
	(27, 512, 0, 2, NULL, '{2.461890106199367}'),
	(27, 640, 0, 2, NULL, '{2.461890106199367}'),
	(27, 768, 0, 2, NULL, '{2.461890106199367}'),
	(27, 896, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1024, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1152, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1280, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1408, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1536, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1664, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1792, 0, 2, NULL, '{2.461890106199367}'),
	(27, 1920, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2048, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2176, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2304, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2432, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2560, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2688, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2816, 0, 2, NULL, '{2.461890106199367}'),
	(27, 2944, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3072, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3200, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3328, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3456, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3584, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3712, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3840, 0, 2, NULL, '{2.461890106199367}'),
	(27, 3968, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4096, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4224, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4352, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4480, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4608, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4736, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4864, 0, 2, NULL, '{2.461890106199367}'),
	(27, 4992, 0, 2, NULL, '{2.461890106199367}'),
	(27, 5120, 0, 2, NULL, '{2.461890106199367}'),
	(27, 5248, 0, 2, NULL, '{2.461890106199367}'),
	(27, 5376, 0, 2, NULL, '{2.461890106199367}'),
	(27, 5504, 0, 2, NULL, '{2.461890106199367}');


--
-- Data for Name: start_scalings; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.start_scalings VALUES
	(8, '{1,2,3,4}', '{0.11979166666666664,0.56875,1.04375,1.6124999999999998}', '{0.6829767552881204,1.4645685158093493,2.538569663708286,3.4410890354653714}'),
	(10, '{1,2,3,4}', '{0,0,0,0}', '{1.775,3.4,6.3,7.9}');


--
-- Data for Name: starts; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.starts VALUES
	(8, 2, '{1,2,3,4}', '{-0.2029726160229614,0.13887053727511814,-0.080001853280287,0.11399209389866771}', 0.030555555555555558),
	(10, 2, '{1,2,3,4}', '{-1.0786176028360102,1.0836845605583343,-0.853512497396372,0.5114277092809362}', -0.019444444444444597);


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.tasks VALUES
	(7, 1, 'succeeded', 'max_epochs', 6, 36, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'dual', 'poly', 3, 0.25, 'best', 'maxabs', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.876402+00', '2027-01-02 19:31:55.894631+00', '2027-01-02 19:31:55.899288+00', NULL, NULL, NULL, 1, 0, 0),
	(1, 1, 'succeeded', 'max_epochs', 6, 27, NULL, NULL, 1, 0.1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'standard', 'none', 0, 'base', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.48329+00', '2027-01-02 19:31:55.500617+00', '2027-01-02 19:31:55.510605+00', NULL, NULL, NULL, 1, 0, 0),
	(15, 4, 'succeeded', 'converged', 3, 18, NULL, NULL, 1, 1, 6, 1000000, 'shuffle', 0, 'rival', 0, false, 'zero', NULL, 0, NULL, 'dual', 'poly', 2, 0.25, 'auto', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.492793+00', '2027-01-02 19:31:56.513267+00', '2027-01-02 19:31:56.520501+00', NULL, NULL, NULL, 1, 0, 0),
	(2, 1, 'succeeded', 'max_epochs', 6, 29, NULL, NULL, 1, 1, 6, 1000000, 'shuffle', 7, 'margin', 2, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'best', 'none', 'none', 0.25, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.556113+00', '2027-01-02 19:31:55.57498+00', '2027-01-02 19:31:55.579935+00', NULL, NULL, NULL, 1, 0, 0),
	(8, 1, 'succeeded', 'max_epochs', 6, 27, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'model', NULL, 0, 1, 'primal', 'linear', NULL, NULL, 'last', 'standard', 'none', 0, 'base', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.950629+00', '2027-01-02 19:31:55.970312+00', '2027-01-02 19:31:55.978469+00', NULL, NULL, NULL, 1, 0, 0),
	(3, 1, 'succeeded', 'max_epochs', 6, 144, NULL, NULL, 1, 1, 6, 1000000, 'restart', 0, 'sign', 0, true, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'average', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.628181+00', '2027-01-02 19:31:55.6427+00', '2027-01-02 19:31:55.646864+00', NULL, NULL, NULL, 1, 0, 0),
	(12, 2, 'succeeded', 'converged', 5, 15, NULL, NULL, 1, 1, 6, 1000000, 'shuffle', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'standard', 'balanced', 0.2, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.261089+00', '2027-01-02 19:31:56.289772+00', '2027-01-02 19:31:56.294003+00', NULL, NULL, NULL, 1, 0, 0),
	(4, 1, 'succeeded', 'max_epochs', 6, 120, NULL, NULL, 1, 1, 6, 1000000, 'random', 0, 'margin', 0, false, 'random', NULL, 0.3, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'balanced', 0.2, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.692244+00', '2027-01-02 19:31:55.706295+00', '2027-01-02 19:31:55.710686+00', NULL, NULL, NULL, 1, 0, 0),
	(9, 3, 'succeeded', 'max_epochs', 6, 27, NULL, NULL, 1, 0.7, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'random', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'maxabs', 'none', 0, 'sparse', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.018147+00', '2027-01-02 19:31:56.031735+00', '2027-01-02 19:31:56.035651+00', NULL, NULL, NULL, 1, 0, 0),
	(5, 1, 'succeeded', 'max_updates', 2, 14, NULL, NULL, 1, 1, 6, 10, 'cyclic', 0, 'margin', 0, false, 'given', '{0.5,-1,0,2}', 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.754897+00', '2027-01-02 19:31:55.767161+00', '2027-01-02 19:31:55.771256+00', NULL, NULL, NULL, 1, 0, 0),
	(6, 1, 'succeeded', 'max_epochs', 6, 39, NULL, NULL, 1, 0.3, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'dual', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:55.816129+00', '2027-01-02 19:31:55.830722+00', '2027-01-02 19:31:55.835023+00', NULL, NULL, NULL, 1, 0, 0),
	(13, 2, 'succeeded', 'max_epochs', 6, 44, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'rival', 3, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'best', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.347788+00', '2027-01-02 19:31:56.363339+00', '2027-01-02 19:31:56.371384+00', NULL, NULL, NULL, 1, 0, 0),
	(10, 3, 'succeeded', 'max_epochs', 6, 25, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'model', NULL, 0, 9, 'primal', 'linear', NULL, NULL, 'average', 'maxabs', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.079932+00', '2027-01-02 19:31:56.107488+00', '2027-01-02 19:31:56.1193+00', NULL, NULL, NULL, 1, 0, 0),
	(16, 4, 'succeeded', 'converged', 6, 37, NULL, NULL, 1, 0.1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'maxabs', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.574707+00', '2027-01-02 19:31:56.58973+00', '2027-01-02 19:31:56.593816+00', NULL, NULL, NULL, 1, 0, 0),
	(11, 3, 'succeeded', 'max_epochs', 6, 53, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'dual', 'rbf', NULL, 0.01, 'auto', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.195991+00', '2027-01-02 19:31:56.2113+00', '2027-01-02 19:31:56.215483+00', NULL, NULL, NULL, 1, 0, 0),
	(14, 2, 'succeeded', 'converged', 3, 24, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'dual', 'rbf', NULL, 0.25, 'average', 'standard', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.423175+00', '2027-01-02 19:31:56.443695+00', '2027-01-02 19:31:56.448449+00', NULL, NULL, NULL, 1, 0, 0),
	(20, 1, 'succeeded', NULL, 0, 0, NULL, NULL, 1, 1, 4, 1000000, 'cyclic', 0, 'margin', 1, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, 'swept', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.764512+00', '2027-01-02 19:31:56.790202+00', '2027-01-02 19:31:56.791713+00', 1, NULL, NULL, 1, 0, 0),
	(17, 7, 'succeeded', 'max_epochs', 6, 41, NULL, NULL, 1, 1, 6, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'standard', 'none', 0, 'churn', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.64562+00', '2027-01-02 19:31:56.667329+00', '2027-01-02 19:31:56.676664+00', NULL, NULL, NULL, 1, 0, 0),
	(19, 1, 'succeeded', NULL, 0, 0, NULL, NULL, 1, 1, 4, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'standard', 'none', 0, 'swept', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.763914+00', '2027-01-02 19:31:56.778202+00', '2027-01-02 19:31:56.785089+00', 1, NULL, NULL, 1, 0, 0),
	(18, 1, 'succeeded', NULL, 0, 0, NULL, NULL, 1, 1, 4, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, 'swept', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.761792+00', '2027-01-02 19:31:56.783115+00', '2027-01-02 19:31:56.787939+00', 1, NULL, NULL, 1, 0, 0),
	(21, 1, 'succeeded', NULL, 0, 0, NULL, NULL, 1, 1, 4, 1000000, 'cyclic', 0, 'margin', 1, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'standard', 'none', 0, 'swept', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.764997+00', '2027-01-02 19:31:56.792368+00', '2027-01-02 19:31:56.793666+00', 1, NULL, NULL, 1, 0, 0),
	(29, 2, 'queued', NULL, 0, 0, NULL, NULL, 1, 1, 5, 1000000, 'shuffle', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, NULL, 2, 'waiting', NULL, NULL, 'perceptrail', '2027-01-02 19:32:01.078694+00', NULL, NULL, NULL, 30, NULL, 0, 0, 0),
	(22, 1, 'succeeded', 'max_epochs', 4, 28, NULL, NULL, 1, 1, 4, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, 'swept', 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.761792+00', '2027-01-02 19:31:56.801653+00', '2027-01-02 19:31:56.805273+00', NULL, NULL, NULL, 1, 0, 0),
	(23, 5, 'failed', NULL, 0, 0, 'sample 2 gives a score that is not finite: the values are too large for float64', NULL, 1, 1, 1000, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.848831+00', '2027-01-02 19:31:56.873147+00', '2027-01-02 19:31:56.876119+00', NULL, NULL, NULL, 0, 0, 0),
	(24, 1, 'cancelled', NULL, 0, 0, NULL, NULL, 1, 1, 1000, 1000000, 'cyclic', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'auto', 'none', 'none', 0, NULL, 2, 'default', NULL, NULL, 'perceptrail', '2027-01-02 19:31:56.911288+00', NULL, '2027-01-02 19:31:56.936519+00', NULL, NULL, NULL, 0, 0, 0),
	(27, 6, 'queued', NULL, 2762, 5526, NULL, NULL, 1, 1, 3000, 1000000, 'shuffle', 0, 'margin', 0, false, 'zero', NULL, 0, NULL, 'primal', 'linear', NULL, NULL, 'average', 'standard', 'none', 0, NULL, 2, 'stopped', NULL, NULL, 'perceptrail', '2027-01-02 19:31:58.4996+00', '2027-01-02 19:31:58.740082+00', NULL, NULL, 28, NULL, 1, 0, 0);


--
-- Data for Name: trial_scores; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.trial_scores VALUES
	(19, 0.7916666666666666, 0.7916666666666667, 0.8181818181818182, 0.75, 0.782608695652174),
	(18, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334),
	(20, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334),
	(21, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334, 0.8333333333333334);


--
-- Data for Name: updates; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.updates VALUES
	(1, 1, 0, 1, 1, 1, 2),
	(1, 2, -0.26842526536808686, 1, 6, 6, 2),
	(1, 3, -0.07234390851289599, 1, 12, 12, 2),
	(1, 4, 0.13617931249758172, 1, 19, 19, 2),
	(1, 5, -0.08735559542009191, 1, 24, 24, 2),
	(1, 6, 0.110420563677863, 2, 3, 3, 2),
	(1, 7, -0.0003096793722058566, 2, 12, 12, 2),
	(1, 8, 0.1609895021023825, 2, 19, 19, 2),
	(1, 9, -0.09361686559748027, 2, 24, 24, 2),
	(1, 10, 0.062000178483047785, 3, 3, 3, 2),
	(1, 11, -0.07764806114767253, 3, 14, 14, 2),
	(1, 12, 0.17137267992766037, 3, 19, 19, 2),
	(1, 13, -0.23976371452783846, 3, 24, 24, 2),
	(1, 14, 0.0700653472945616, 4, 7, 7, 2),
	(1, 15, 0.010797602049716165, 4, 11, 11, 2),
	(1, 16, -0.19851175206177882, 4, 12, 12, 2),
	(1, 17, 0.028917386276455147, 4, 19, 19, 2),
	(1, 18, -0.24444448761270862, 4, 24, 24, 2),
	(1, 19, -0.044202500358972524, 5, 6, 6, 2),
	(1, 20, 0.006642705891157091, 5, 7, 7, 2),
	(1, 21, -0.23766781039892876, 5, 14, 14, 2),
	(1, 22, 0.112278871422916, 5, 19, 19, 2),
	(1, 23, -0.11873924224818921, 5, 24, 24, 2),
	(1, 24, 0.1175300218656772, 6, 3, 3, 2),
	(1, 25, -0.08389032574568883, 6, 6, 6, 2),
	(1, 26, 0.1528805445858316, 6, 19, 19, 2),
	(1, 27, -0.1511935719800555, 6, 24, 24, 2),
	(2, 1, 0, 1, 1, 24, 2),
	(2, 2, 1, 1, 2, 22, 2),
	(2, 3, -1.2606249999999997, 1, 4, 16, 2),
	(2, 4, 32.384375, 1, 6, 5, 2),
	(2, 5, 8.331875000000004, 1, 12, 17, 2),
	(2, 6, 4.240000000000002, 1, 17, 7, 2),
	(2, 7, -18.215625, 2, 1, 22, 2),
	(2, 8, -14.193124999999998, 2, 3, 24, 2),
	(2, 9, 16.337500000000002, 2, 13, 7, 2),
	(2, 10, 1.405, 3, 13, 12, 2),
	(2, 11, -5.908749999999999, 3, 16, 24, 2),
	(2, 12, 1.7143750000000035, 3, 17, 7, 2),
	(2, 13, 1.6737500000000012, 4, 1, 3, 2),
	(2, 14, 9.238749999999998, 4, 3, 11, 2),
	(2, 15, 1.0687499999999999, 4, 13, 12, 2),
	(2, 16, -19.188125, 4, 14, 24, 2),
	(2, 17, 1.3956250000000037, 4, 15, 7, 2),
	(2, 18, -2.7925000000000004, 4, 17, 8, 2),
	(2, 19, -19.772499999999997, 5, 3, 22, 2),
	(2, 20, 12.583125000000004, 5, 4, 7, 2),
	(2, 21, 2.0149999999999935, 5, 6, 11, 2),
	(2, 22, 1.7425000000000002, 5, 9, 12, 2),
	(2, 23, -12.152500000000002, 5, 12, 24, 2),
	(2, 24, 7.113750000000003, 5, 18, 17, 2),
	(2, 25, -0.7362499999999956, 6, 3, 7, 2),
	(2, 26, -20.331874999999993, 6, 5, 22, 2),
	(2, 27, -0.8950000000000031, 6, 7, 8, 2),
	(2, 28, -6.990000000000002, 6, 10, 24, 2),
	(2, 29, -1.1975000000000033, 6, 13, 15, 2),
	(3, 1, 0, 1, 1, 1, 2),
	(3, 2, 0, 1, 2, 3, 2),
	(3, 3, 16.091874999999998, 1, 3, 7, 2),
	(3, 4, 0.4687500000000011, 1, 4, 7, 2),
	(3, 5, 7.970624999999998, 1, 5, 1, 2),
	(3, 6, 0.9375000000000022, 1, 6, 7, 2),
	(3, 7, -1.7612499999999969, 1, 7, 2, 2),
	(3, 8, 15.701875000000005, 1, 8, 7, 2),
	(3, 9, 0.07875000000000565, 1, 9, 7, 2),
	(3, 10, -16.820624999999993, 1, 10, 4, 2),
	(3, 11, 6.797500000000008, 1, 11, 7, 2),
	(3, 12, -3.1368749999999888, 1, 12, 4, 2),
	(3, 13, 13.51625000000001, 1, 13, 7, 2),
	(3, 14, 3.311250000000003, 1, 14, 19, 2),
	(3, 15, -6.1574999999999855, 1, 15, 14, 2),
	(3, 16, 15.888125000000011, 1, 16, 7, 2),
	(3, 17, 0.2650000000000112, 1, 17, 7, 2),
	(3, 18, -10.414374999999982, 1, 18, 4, 2),
	(3, 19, 6.983750000000013, 1, 19, 7, 2),
	(3, 20, 2.5162500000000034, 1, 20, 19, 2),
	(3, 21, -3.2218749999999776, 1, 21, 4, 2),
	(3, 22, 8.816250000000014, 1, 22, 7, 2),
	(3, 23, -0.287499999999981, 1, 23, 14, 2),
	(3, 24, 16.074375000000014, 1, 24, 7, 2),
	(3, 25, 0.45125000000001503, 2, 1, 7, 2),
	(3, 26, -4.00812499999997, 2, 2, 4, 2),
	(3, 27, 7.170000000000016, 2, 3, 7, 2),
	(3, 28, 0.2468749999999765, 2, 4, 11, 2),
	(3, 29, 7.8512500000000145, 2, 5, 7, 2),
	(3, 30, -1.8349999999999858, 2, 6, 14, 2),
	(3, 31, 15.10937500000001, 2, 7, 7, 2),
	(3, 32, 6.750000000000002, 2, 8, 19, 2),
	(3, 33, 4.725000000000002, 2, 9, 19, 2),
	(3, 34, 2.700000000000003, 2, 10, 19, 2),
	(3, 35, 1.904999999999979, 2, 11, 11, 2),
	(3, 36, 1.1318750000000115, 2, 12, 7, 2),
	(3, 37, -16.02624999999999, 2, 13, 14, 2),
	(3, 38, 8.390000000000017, 2, 14, 7, 2),
	(3, 39, 4.0987500000000034, 2, 15, 19, 2),
	(3, 40, -1.9399999999999862, 2, 16, 14, 2),
	(3, 41, 10.761875000000018, 2, 17, 7, 2),
	(3, 42, 6.585000000000003, 2, 18, 19, 2),
	(3, 43, 2.6699999999999773, 2, 19, 11, 2),
	(3, 44, 6.556875000000016, 2, 20, 7, 2),
	(3, 45, 3.4725000000000037, 2, 21, 19, 2),
	(3, 46, -6.733749999999983, 2, 22, 14, 2),
	(3, 47, 8.928750000000019, 2, 23, 7, 2),
	(3, 48, 5.958750000000004, 2, 24, 19, 2),
	(3, 49, 0.5293749999999773, 3, 1, 11, 2),
	(3, 50, 4.723750000000022, 3, 2, 7, 2),
	(3, 51, -2.1299999999999804, 3, 3, 14, 2),
	(3, 52, 11.981875000000018, 3, 4, 7, 2),
	(3, 53, 7.3575000000000035, 3, 5, 19, 2),
	(3, 54, 5.332500000000004, 3, 6, 19, 2),
	(3, 55, 3.307500000000003, 3, 7, 19, 2),
	(3, 56, 2.1874999999999822, 3, 8, 11, 2),
	(3, 57, 5.081250000000003, 3, 9, 19, 2),
	(3, 58, -2.8374999999999773, 3, 10, 14, 2),
	(3, 59, 15.999375000000024, 3, 11, 7, 2),
	(3, 60, 0.37625000000002373, 3, 12, 7, 2),
	(3, 61, -2.2349999999999755, 3, 13, 14, 2),
	(3, 62, 7.634375000000022, 3, 14, 7, 2),
	(3, 63, 7.192500000000003, 3, 15, 19, 2),
	(3, 64, 2.9524999999999877, 3, 16, 11, 2),
	(3, 65, 3.429375000000025, 3, 17, 7, 2),
	(3, 66, 4.0800000000000045, 3, 18, 19, 2),
	(3, 67, -7.028749999999974, 3, 19, 14, 2),
	(3, 68, 5.801250000000028, 3, 20, 7, 2),
	(3, 69, 6.566250000000005, 3, 21, 19, 2),
	(3, 70, 0.8118749999999877, 3, 22, 11, 2),
	(3, 71, 1.5962500000000261, 3, 23, 7, 2),
	(3, 72, -2.424999999999976, 3, 24, 14, 2),
	(3, 73, 8.854375000000031, 4, 1, 7, 2),
	(3, 74, 7.965000000000004, 4, 2, 19, 2),
	(3, 75, 5.940000000000006, 4, 3, 19, 2),
	(3, 76, 3.915000000000006, 4, 4, 19, 2),
	(3, 77, 2.4699999999999935, 4, 5, 11, 2),
	(3, 78, 5.688750000000006, 4, 6, 19, 2),
	(3, 79, -3.1324999999999683, 4, 7, 14, 2),
	(3, 80, 12.871875000000031, 4, 8, 7, 2),
	(3, 81, 8.175000000000004, 4, 9, 19, 2),
	(3, 82, 6.150000000000006, 4, 10, 19, 2),
	(3, 83, 4.125000000000005, 4, 11, 19, 2),
	(3, 84, -7.841249999999966, 4, 12, 14, 2),
	(3, 85, 5.471250000000035, 4, 13, 7, 2),
	(3, 86, 6.611250000000005, 4, 14, 19, 2),
	(3, 87, 4.586250000000006, 4, 15, 19, 2),
	(3, 88, 2.1256249999999994, 4, 16, 11, 2),
	(3, 89, 6.3600000000000065, 4, 17, 19, 2),
	(3, 90, 4.335000000000006, 4, 18, 19, 2),
	(3, 91, -8.548749999999956, 4, 19, 14, 2),
	(3, 92, 9.488750000000035, 4, 20, 7, 2),
	(3, 93, 6.821250000000006, 4, 21, 19, 2),
	(3, 94, 4.796250000000007, 4, 22, 19, 2),
	(3, 95, -3.8599999999999626, 4, 23, 14, 2),
	(3, 96, 6.9743750000000375, 4, 24, 7, 2),
	(3, 97, 7.282500000000007, 5, 1, 19, 2),
	(3, 98, 5.257500000000007, 5, 2, 19, 2),
	(3, 99, 1.7812500000000115, 5, 3, 11, 2),
	(3, 100, 7.031250000000007, 5, 4, 19, 2),
	(3, 101, 5.006250000000007, 5, 5, 19, 2),
	(3, 102, -4.567499999999953, 5, 6, 14, 2),
	(3, 103, 10.991875000000043, 5, 7, 7, 2),
	(3, 104, 7.492500000000009, 5, 8, 19, 2),
	(3, 105, 5.467500000000008, 5, 9, 19, 2),
	(3, 106, 3.4425000000000088, 5, 10, 19, 2),
	(3, 107, -9.276249999999944, 5, 11, 14, 2),
	(3, 108, 3.5912500000000467, 5, 12, 7, 2),
	(3, 109, 5.928750000000009, 5, 13, 19, 2),
	(3, 110, 1.4368750000000206, 5, 14, 11, 2),
	(3, 111, 7.7025000000000095, 5, 15, 19, 2),
	(3, 112, 5.677500000000009, 5, 16, 19, 2),
	(3, 113, -0.5862499999999429, 5, 17, 14, 2),
	(3, 114, 12.495000000000047, 5, 18, 7, 2),
	(3, 115, 8.163750000000007, 5, 19, 19, 2),
	(3, 116, 6.138750000000009, 5, 20, 19, 2),
	(3, 117, 4.113750000000009, 5, 21, 19, 2),
	(3, 118, -5.29499999999994, 5, 22, 14, 2),
	(3, 119, 5.094375000000049, 5, 23, 7, 2),
	(3, 120, 6.600000000000009, 5, 24, 19, 2),
	(3, 121, 1.092500000000027, 6, 1, 11, 2),
	(3, 122, 0.8893750000000527, 6, 2, 7, 2),
	(3, 123, -0.6912499999999362, 6, 3, 14, 2),
	(3, 124, 8.147500000000049, 6, 4, 7, 2),
	(3, 125, 7.998750000000008, 6, 5, 19, 2),
	(3, 126, 5.973750000000008, 6, 6, 19, 2),
	(3, 127, 3.9487500000000093, 6, 7, 19, 2),
	(3, 128, 2.750625000000026, 6, 8, 11, 2),
	(3, 129, 5.722500000000009, 6, 9, 19, 2),
	(3, 130, -1.3987499999999384, 6, 10, 14, 2),
	(3, 131, 12.165000000000049, 6, 11, 7, 2),
	(3, 132, 8.208750000000009, 6, 12, 19, 2),
	(3, 133, 6.183750000000009, 6, 13, 19, 2),
	(3, 134, 4.158750000000009, 6, 14, 19, 2),
	(3, 135, -6.107499999999938, 6, 15, 14, 2),
	(3, 136, 4.764375000000056, 6, 16, 7, 2),
	(3, 137, 6.6450000000000085, 6, 17, 19, 2),
	(3, 138, 4.62000000000001, 6, 18, 19, 2),
	(3, 139, 2.4062500000000338, 6, 19, 11, 2),
	(3, 140, 6.39375000000001, 6, 20, 19, 2),
	(3, 141, 4.368750000000009, 6, 21, 19, 2),
	(3, 142, -6.81499999999993, 6, 22, 14, 2),
	(3, 143, 8.781875000000056, 6, 23, 7, 2),
	(3, 144, 6.855000000000009, 6, 24, 19, 2),
	(4, 1, -7.18189606375173, 1, 1, 2, 2),
	(4, 2, 32.05776091359876, 1, 2, 23, 2),
	(4, 3, 4.379010913598768, 1, 3, 23, 2),
	(4, 4, -4.030272353886045, 1, 4, 24, 2),
	(4, 5, -4.92064606375173, 1, 5, 2, 2),
	(4, 6, 21.93301470972848, 1, 6, 7, 2),
	(4, 7, 7.811226638490319, 1, 7, 19, 2),
	(4, 8, -0.6549852781683219, 1, 8, 12, 2),
	(4, 9, 0.4236397097284761, 1, 9, 7, 2),
	(4, 10, -0.6324852781683218, 1, 10, 12, 2),
	(4, 11, -1.3652723538860454, 1, 11, 24, 2),
	(4, 12, -16.649358205470747, 1, 12, 20, 2),
	(4, 13, 4.048141895185163, 1, 13, 5, 2),
	(4, 14, -0.5720833099281109, 1, 14, 4, 2),
	(4, 15, -14.974647353886041, 1, 15, 24, 2),
	(4, 16, 22.066139709728475, 1, 16, 7, 2),
	(4, 17, 5.443014709728475, 1, 17, 7, 2),
	(4, 18, -9.230208309928113, 1, 18, 4, 2),
	(4, 19, 9.994976638490318, 1, 19, 19, 2),
	(4, 20, 6.969976638490318, 1, 20, 19, 2),
	(4, 21, 3.944976638490318, 2, 1, 19, 2),
	(4, 22, -0.5410943107594754, 2, 2, 14, 2),
	(4, 23, 11.31747663849032, 2, 3, 19, 2),
	(4, 24, -0.4299852781683221, 2, 4, 12, 2),
	(4, 25, 9.292476638490317, 2, 5, 19, 2),
	(4, 26, -0.4074852781683221, 2, 6, 12, 2),
	(4, 27, -5.527772353886045, 2, 7, 24, 2),
	(4, 28, 4.235823066881335, 2, 8, 3, 2),
	(4, 29, 7.267476638490317, 2, 9, 19, 2),
	(4, 30, -10.898397353886043, 2, 10, 24, 2),
	(4, 31, 5.2424766384903165, 2, 11, 19, 2),
	(4, 32, -0.5649852781683221, 2, 12, 12, 2),
	(4, 33, 3.2174766384903166, 2, 13, 19, 2),
	(4, 34, -0.2674832054707603, 2, 14, 20, 2),
	(4, 35, 14.59863970972847, 2, 15, 7, 2),
	(4, 36, -13.81214735388604, 2, 16, 24, 2),
	(4, 37, -5.111522353886042, 2, 17, 24, 2),
	(4, 38, -1.917117232376373, 2, 18, 18, 2),
	(4, 39, 0.9755147097284702, 2, 19, 7, 2),
	(4, 40, -11.23770830992811, 2, 20, 4, 2),
	(4, 41, 7.354976638490316, 3, 1, 19, 2),
	(4, 42, 1.0658859135987697, 3, 2, 23, 2),
	(4, 43, -11.878958309928109, 3, 3, 4, 2),
	(4, 44, -6.192772353886042, 3, 4, 24, 2),
	(4, 45, 6.5355147097284725, 3, 5, 7, 2),
	(4, 46, 1.597734871460534, 3, 6, 21, 2),
	(4, 47, -7.364844310759482, 3, 7, 14, 2),
	(4, 48, 10.918726638490316, 3, 8, 19, 2),
	(4, 49, 6.907389709728472, 3, 9, 7, 2),
	(4, 50, 4.5771817362280505, 3, 10, 11, 2),
	(4, 51, 5.58863970972847, 3, 11, 7, 2),
	(4, 52, -16.436522353886044, 3, 12, 24, 2),
	(4, 53, -0.18234431075948265, 3, 13, 14, 2),
	(4, 54, 5.925885913598768, 3, 14, 23, 2),
	(4, 55, 4.903726638490316, 3, 15, 19, 2),
	(4, 56, -0.8889583099281051, 3, 16, 4, 2),
	(4, 57, -1.114617232376371, 3, 17, 18, 2),
	(4, 58, 10.369976638490318, 3, 18, 19, 2),
	(4, 59, 7.344976638490315, 3, 19, 19, 2),
	(4, 60, 0.9155147097284688, 3, 20, 7, 2),
	(4, 61, -1.1877083099281052, 4, 1, 4, 2),
	(4, 62, 5.205260913598772, 4, 2, 23, 2),
	(4, 63, -13.898397353886043, 4, 3, 24, 2),
	(4, 64, -2.5649852781683222, 4, 4, 12, 2),
	(4, 65, -4.614022353886044, 4, 5, 24, 2),
	(4, 66, 3.5112266384903172, 4, 6, 19, 2),
	(4, 67, -1.495217681110529, 4, 7, 22, 2),
	(4, 68, 6.15648487146053, 4, 8, 21, 2),
	(4, 69, 7.040260913598771, 4, 9, 23, 2),
	(4, 70, -7.903397353886045, 4, 10, 24, 2),
	(4, 71, 9.030306736228045, 4, 11, 11, 2),
	(4, 72, 8.544264709728473, 4, 12, 7, 2),
	(4, 73, -8.695272353886047, 4, 13, 24, 2),
	(4, 74, 2.8790567362280424, 4, 14, 11, 2),
	(4, 75, 5.232476638490318, 4, 15, 19, 2),
	(4, 76, -4.441235278168322, 4, 16, 12, 2),
	(4, 77, -8.903397353886046, 4, 17, 24, 2),
	(4, 78, -2.834985278168322, 4, 18, 12, 2),
	(4, 79, 1.2808598714605273, 4, 19, 21, 2),
	(4, 80, -11.649647353886046, 4, 20, 24, 2),
	(4, 81, -1.632485278168322, 5, 1, 12, 2),
	(4, 82, 6.339264709728474, 5, 2, 7, 2),
	(4, 83, -1.609985278168322, 5, 3, 12, 2),
	(4, 84, 1.3212266384903169, 5, 4, 19, 2),
	(4, 85, -10.00560820547075, 5, 5, 20, 2),
	(4, 86, 6.739976638490316, 5, 6, 19, 2),
	(4, 87, 0.5892647097284742, 5, 7, 7, 2),
	(4, 88, -2.0362352781683217, 5, 8, 12, 2),
	(4, 89, -10.101094310759482, 5, 9, 14, 2),
	(4, 90, 9.226226638490317, 5, 10, 19, 2),
	(4, 91, -9.81714735388605, 5, 11, 24, 2),
	(4, 92, -0.6774852781683218, 5, 12, 12, 2),
	(4, 93, -0.5327723538860489, 5, 13, 24, 2),
	(4, 94, 9.201226638490315, 5, 14, 19, 2),
	(4, 95, 6.1762266384903155, 5, 15, 19, 2),
	(4, 96, 9.137734871460523, 5, 16, 21, 2),
	(4, 97, -5.862772353886049, 5, 17, 24, 2),
	(4, 98, 4.272117232376363, 5, 18, 9, 2),
	(4, 99, -8.98464735388605, 5, 19, 24, 2),
	(4, 100, -0.2840223538860494, 5, 20, 24, 2),
	(4, 101, 4.151226638490316, 6, 1, 19, 2),
	(4, 102, 12.023323066881328, 6, 2, 3, 2),
	(4, 103, -5.654647353886048, 6, 3, 24, 2),
	(4, 104, 6.717806736228045, 6, 4, 11, 2),
	(4, 105, 4.606764709728476, 6, 5, 7, 2),
	(4, 106, -4.496858205470746, 6, 6, 20, 2),
	(4, 107, 11.870885913598773, 6, 7, 23, 2),
	(4, 108, -2.002485278168322, 6, 8, 12, 2),
	(4, 109, -0.9799852781683218, 6, 9, 12, 2),
	(4, 110, -14.436522353886051, 6, 10, 24, 2),
	(4, 111, 4.068726638490317, 6, 11, 19, 2),
	(4, 112, 0.5715567362280465, 6, 12, 11, 2),
	(4, 113, 2.433014709728476, 6, 13, 7, 2),
	(4, 114, -1.9687352781683218, 6, 14, 12, 2),
	(4, 115, -10.366094310759486, 6, 15, 14, 2),
	(4, 116, 9.353726638490318, 6, 16, 19, 2),
	(4, 117, 6.328726638490319, 6, 17, 19, 2),
	(4, 118, -12.065897353886054, 6, 18, 24, 2),
	(4, 119, -1.6099852781683215, 6, 19, 12, 2),
	(4, 120, -0.5874852781683215, 6, 20, 12, 2),
	(5, 1, 0, 1, 3, 3, 2),
	(5, 2, 6.9624999999999995, 1, 7, 7, 2),
	(5, 3, -13.677499999999998, 1, 8, 8, 2),
	(5, 4, -9.91375, 1, 10, 10, 2),
	(5, 5, 1.7206249999999983, 1, 17, 17, 2),
	(5, 6, 2.6975, 1, 19, 19, 2),
	(5, 7, -6.391250000000001, 1, 22, 22, 2),
	(5, 8, 21.397499999999997, 1, 23, 23, 2),
	(5, 9, -16.56875, 1, 24, 24, 2),
	(5, 10, 3.165000000000001, 2, 7, 7, 2),
	(5, 11, 12.476874999999996, 2, 11, 11, 2),
	(5, 12, -2.22375, 2, 12, 12, 2),
	(5, 13, 2.62, 2, 19, 19, 2),
	(5, 14, -17.776875000000004, 2, 24, 24, 2),
	(6, 1, 0, 1, 1, 1, 2),
	(6, 2, 2.4999375, 1, 5, 5, 2),
	(6, 3, 1.6109999999999993, 1, 7, 7, 2),
	(6, 4, -2.7513749999999995, 1, 8, 8, 2),
	(6, 5, -0.20062499999999805, 1, 10, 10, 2),
	(6, 6, -0.18862499999999993, 1, 12, 12, 2),
	(6, 7, 2.5098750000000005, 1, 19, 19, 2),
	(6, 8, 0.8295000000000006, 1, 23, 23, 2),
	(6, 9, -2.4731249999999987, 1, 24, 24, 2),
	(6, 10, 0.38512500000000033, 2, 3, 3, 2),
	(6, 11, -3.8744999999999985, 2, 4, 4, 2),
	(6, 12, 3.3583124999999994, 2, 7, 7, 2),
	(6, 13, -0.4278749999999999, 2, 12, 12, 2),
	(6, 14, 0.759750000000001, 2, 19, 19, 2),
	(6, 15, -1.803749999999997, 2, 22, 22, 2),
	(6, 16, 4.60275, 2, 23, 23, 2),
	(6, 17, -3.5969999999999986, 2, 24, 24, 2),
	(6, 18, -0.021562499999999873, 3, 6, 6, 2),
	(6, 19, 0.4413749999999963, 3, 11, 11, 2),
	(6, 20, -0.09074999999999989, 3, 12, 12, 2),
	(6, 21, 2.8023750000000005, 3, 19, 19, 2),
	(6, 22, 2.5464374999999997, 3, 23, 23, 2),
	(6, 23, -4.283812499999999, 3, 24, 24, 2),
	(6, 24, -0.5902499999999931, 4, 4, 4, 2),
	(6, 25, 4.481062500000002, 4, 7, 7, 2),
	(6, 26, -0.22574999999999987, 4, 12, 12, 2),
	(6, 27, 1.352250000000001, 4, 19, 19, 2),
	(6, 28, -1.7984999999999995, 4, 24, 24, 2),
	(6, 29, 1.2723749999999998, 5, 3, 3, 2),
	(6, 30, -0.14812499999999987, 5, 12, 12, 2),
	(6, 31, 0.744750000000001, 5, 19, 19, 2),
	(6, 32, -1.2056249999999906, 5, 22, 22, 2),
	(6, 33, 5.00025, 5, 23, 23, 2),
	(6, 34, -2.9223749999999997, 5, 24, 24, 2),
	(6, 35, 1.006499999999992, 6, 11, 11, 2),
	(6, 36, -0.16162499999999985, 6, 12, 12, 2),
	(6, 37, 0.9881250000000005, 6, 17, 17, 2),
	(6, 38, 1.1962500000000014, 6, 19, 19, 2),
	(6, 39, -6.219374999999999, 6, 24, 24, 2),
	(7, 1, 0, 1, 1, 1, 2),
	(7, 2, -1.249118144275703, 1, 2, 2, 2),
	(7, 3, 0.28178740882224296, 1, 7, 7, 2),
	(7, 4, -0.9676981286001024, 1, 8, 8, 2),
	(7, 5, 0.043236807007228206, 1, 9, 9, 2),
	(7, 6, -1.9900262180291546, 1, 12, 12, 2),
	(7, 7, 0.3241442936546294, 1, 19, 19, 2),
	(7, 8, -1.4104068338859297, 1, 20, 20, 2),
	(7, 9, -0.37965200755186057, 1, 24, 24, 2),
	(7, 10, 1.6551099831024314, 2, 3, 3, 2),
	(7, 11, 0.22592024968930224, 2, 7, 7, 2),
	(7, 12, -0.7281231980628221, 2, 8, 8, 2),
	(7, 13, 0.08542385365037264, 2, 11, 11, 2),
	(7, 14, -1.9734442742172194, 2, 12, 12, 2),
	(7, 15, 0.4059133872996241, 2, 19, 19, 2),
	(7, 16, -0.6350964340241112, 2, 20, 20, 2),
	(7, 17, -0.6869748470431711, 2, 24, 24, 2),
	(7, 18, 1.1719747351684946, 3, 3, 3, 2),
	(7, 19, 0.30011397168414455, 3, 7, 7, 2),
	(7, 20, -0.6489139311841033, 3, 8, 8, 2),
	(7, 21, 0.522835628476731, 3, 19, 19, 2),
	(7, 22, -0.062028678714332486, 3, 20, 20, 2),
	(7, 23, -0.8380841130277255, 3, 24, 24, 2),
	(7, 24, 0.9398814172542522, 4, 3, 3, 2),
	(7, 25, 0.24424681255120406, 4, 7, 7, 2),
	(7, 26, -0.22782479653451115, 4, 8, 8, 2),
	(7, 27, 0.639757869653838, 4, 19, 19, 2),
	(7, 28, -0.1635456945605478, 4, 22, 22, 2),
	(7, 29, -0.8085988235407835, 4, 24, 24, 2),
	(7, 30, 0.9804742975915746, 5, 3, 3, 2),
	(7, 31, 0.057227908374255954, 5, 7, 7, 2),
	(7, 32, -1.9515384421692135, 5, 12, 12, 2),
	(7, 33, 0.5952204951348075, 5, 19, 19, 2),
	(7, 34, -2.9096442281060177, 5, 24, 24, 2),
	(7, 35, 0.5348909990097972, 6, 19, 19, 2),
	(7, 36, -2.7569575019111716, 6, 24, 24, 2),
	(8, 1, -0.0035691131134265516, 1, 12, 12, 2),
	(8, 2, 1.473852341488997, 1, 13, 13, 2),
	(8, 3, -0.11670742117674171, 1, 16, 16, 2),
	(8, 4, 1.3629803942769507, 1, 19, 19, 2),
	(8, 5, -0.9637297038386998, 1, 24, 24, 2),
	(8, 6, 1.239347237951578, 2, 3, 3, 2),
	(8, 7, -0.2200016642367399, 2, 6, 6, 2),
	(8, 8, 0.06493437696283122, 2, 11, 11, 2),
	(8, 9, 0.7181746100235802, 2, 19, 19, 2),
	(8, 10, 0.27266204007954964, 2, 23, 23, 2),
	(8, 11, -3.958734239507645, 2, 24, 24, 2),
	(8, 12, -1.1487948438102096, 3, 6, 6, 2),
	(8, 13, 0.6646423960967515, 3, 19, 19, 2),
	(8, 14, -0.5371417961241125, 3, 20, 20, 2),
	(8, 15, -3.1910520447875395, 3, 24, 24, 2),
	(8, 16, 0.5002160979106614, 4, 7, 7, 2),
	(8, 17, 0.8727982581996038, 4, 19, 19, 2),
	(8, 18, -2.43413720833277, 4, 24, 24, 2),
	(8, 19, -0.28822614025526266, 5, 14, 14, 2),
	(8, 20, 1.441492888078372, 5, 19, 19, 2),
	(8, 21, -1.6062332565279953, 5, 24, 24, 2),
	(8, 22, 0.6335037852774362, 6, 3, 3, 2),
	(8, 23, -0.9532826074397495, 6, 6, 6, 2),
	(8, 24, 0.3623987888873048, 6, 11, 11, 2),
	(8, 25, -0.5518355025706699, 6, 12, 12, 2),
	(8, 26, 1.990387658133215, 6, 19, 19, 2),
	(8, 27, -2.73449912115013, 6, 24, 24, 2),
	(9, 1, 0.8791010824129009, 1, 1, 1, 2),
	(9, 2, -0.9504457059564526, 1, 2, 2, 2),
	(9, 3, 0.10792178352844384, 1, 19, 19, 2),
	(9, 4, -0.5675505260883248, 1, 20, 20, 2),
	(9, 5, -0.3047059291882611, 1, 24, 24, 2),
	(9, 6, 0.43524969315576734, 2, 3, 3, 2),
	(9, 7, 0.20828105578836276, 2, 7, 7, 2),
	(9, 8, -0.3469247039283563, 2, 8, 8, 2),
	(9, 9, 0.20845940716101663, 2, 19, 19, 2),
	(9, 10, -0.23725359694482562, 2, 20, 20, 2),
	(9, 11, -0.4515313260136579, 2, 24, 24, 2),
	(9, 12, 0.20509096299703727, 3, 3, 3, 2),
	(9, 13, 0.13425096243609566, 3, 7, 7, 2),
	(9, 14, -0.023061516296798756, 3, 8, 8, 2),
	(9, 15, 0.08819785931793764, 3, 11, 11, 2),
	(9, 16, -0.6702357584394162, 3, 12, 12, 2),
	(9, 17, 0.27656454339644804, 3, 19, 19, 2),
	(9, 18, -1.2579797387120704, 3, 24, 24, 2),
	(9, 19, 0.22135285876677185, 4, 19, 19, 2),
	(9, 20, -0.054048796497953466, 4, 20, 20, 2),
	(9, 21, -0.6020273577596895, 4, 24, 24, 2),
	(9, 22, 0.8071573902417755, 5, 7, 7, 2),
	(9, 23, 0.2548098522506539, 5, 19, 19, 2),
	(9, 24, -1.1662138656961973, 5, 24, 24, 2),
	(9, 25, 0.19959816762097773, 6, 19, 19, 2),
	(9, 26, -0.2673934071197675, 6, 20, 20, 2),
	(9, 27, -0.5102614847438165, 6, 24, 24, 2),
	(10, 1, 0.20613805870927232, 1, 19, 19, 2),
	(10, 2, -0.4239054231817272, 1, 20, 20, 2),
	(10, 3, -0.6523408222658624, 1, 24, 24, 2),
	(10, 4, 0.2925860420471761, 2, 3, 3, 2),
	(10, 5, 0.28968956744425595, 2, 7, 7, 2),
	(10, 6, -0.443042513689366, 2, 8, 8, 2),
	(10, 7, 0.3497632353272335, 2, 19, 19, 2),
	(10, 8, -0.25691880623712593, 2, 22, 22, 2),
	(10, 9, -0.605146944714842, 2, 24, 24, 2),
	(10, 10, 0.36656563388391084, 3, 3, 3, 2),
	(10, 11, 0.041497746810679303, 3, 7, 7, 2),
	(10, 12, -0.981832468882853, 3, 12, 12, 2),
	(10, 13, 0.2906946963940277, 3, 19, 19, 2),
	(10, 14, -0.02941434355975381, 3, 20, 20, 2),
	(10, 15, -0.9826979651230053, 3, 24, 24, 2),
	(10, 16, 1.0604994587245429, 4, 7, 7, 2),
	(10, 17, 0.33849040137100195, 4, 19, 19, 2),
	(10, 18, -1.788678690746588, 4, 24, 24, 2),
	(10, 19, 0.2596165661857503, 5, 19, 19, 2),
	(10, 20, -0.3341923587337736, 5, 20, 20, 2),
	(10, 21, -0.8516038608146154, 5, 24, 24, 2),
	(10, 22, 0.9650253532397973, 6, 7, 7, 2),
	(10, 23, 0.30741227116272457, 6, 19, 19, 2),
	(10, 24, -0.1408805719025139, 6, 20, 20, 2),
	(10, 25, -0.9145290308826425, 6, 24, 24, 2),
	(11, 1, 0, 1, 1, 1, 2),
	(11, 2, -1.1655739261852138, 1, 2, 2, 2),
	(11, 3, -0.2855098025828596, 1, 6, 6, 2),
	(11, 4, 2.1045402002444504, 1, 7, 7, 2),
	(11, 5, -0.12359830336012578, 1, 8, 8, 2),
	(11, 6, 1.6488533763269881, 1, 9, 9, 2),
	(11, 7, -0.11983662777292015, 1, 12, 12, 2),
	(11, 8, 1.3530461689839892, 1, 13, 13, 2),
	(11, 9, 0.10030972611336458, 1, 17, 17, 2),
	(11, 10, -1.2367381298622822, 1, 18, 18, 2),
	(11, 11, 0.31562524741571485, 1, 19, 19, 2),
	(11, 12, -0.7236272861426412, 1, 20, 20, 2),
	(11, 13, 0.2272881346729435, 1, 23, 23, 2),
	(11, 14, -2.477795775027408, 1, 24, 24, 2),
	(11, 15, 0.1190316871626752, 2, 7, 7, 2),
	(11, 16, -1.824794029561701, 2, 8, 8, 2),
	(11, 17, 0.13050895330789036, 2, 19, 19, 2),
	(11, 18, -1.090571842410227, 2, 20, 20, 2),
	(11, 19, -0.004710505159084222, 2, 22, 22, 2),
	(11, 20, 1.4715147104616322, 2, 23, 23, 2),
	(11, 21, -0.8542002778463126, 2, 24, 24, 2),
	(11, 22, 0.7237277384797616, 3, 1, 1, 2),
	(11, 23, -0.15065652740762359, 3, 6, 6, 2),
	(11, 24, 1.9032662449255424, 3, 7, 7, 2),
	(11, 25, -0.15452105309795783, 3, 12, 12, 2),
	(11, 26, 1.1382406643004384, 3, 13, 13, 2),
	(11, 27, 0.3165421069315284, 3, 19, 19, 2),
	(11, 28, -0.4507106660173217, 3, 20, 20, 2),
	(11, 29, -0.7615715035583956, 3, 24, 24, 2),
	(11, 30, 0.1991384830107117, 4, 1, 1, 2),
	(11, 31, 0.4839013551880236, 4, 7, 7, 2),
	(11, 32, -1.5564236105890703, 4, 8, 8, 2),
	(11, 33, -0.10710657851520411, 4, 12, 12, 2),
	(11, 34, 0.5826366917406072, 4, 13, 13, 2),
	(11, 35, 0.5455018416470241, 4, 19, 19, 2),
	(11, 36, -0.018653830499081092, 4, 20, 20, 2),
	(11, 37, 0.10443147226494998, 4, 23, 23, 2),
	(11, 38, -2.2711630198587627, 4, 24, 24, 2),
	(11, 39, 0.36222114796190774, 5, 7, 7, 2),
	(11, 40, -1.1975277705546354, 5, 8, 8, 2),
	(11, 41, -0.04144090958562219, 5, 12, 12, 2),
	(11, 42, 0.5755586612022974, 5, 13, 13, 2),
	(11, 43, 0.17874391795806388, 5, 15, 15, 2),
	(11, 44, -0.4084746381064055, 5, 16, 16, 2),
	(11, 45, 0.8831604992932005, 5, 19, 19, 2),
	(11, 46, -0.9864185886931388, 5, 22, 22, 2),
	(11, 47, -0.326038340092909, 5, 24, 24, 2),
	(11, 48, 1.553747477832092, 6, 3, 3, 2),
	(11, 49, 0.7146291816122499, 6, 7, 7, 2),
	(11, 50, -0.9736958248781942, 6, 8, 8, 2),
	(11, 51, 0.684326018857389, 6, 19, 19, 2),
	(11, 52, -0.9929690048083777, 6, 22, 22, 2),
	(11, 53, -0.47583852534243465, 6, 24, 24, 2),
	(12, 1, 0, 1, 1, 7, 1),
	(12, 2, 0, 1, 1, 7, 2),
	(12, 3, 0, 1, 1, 7, 3),
	(12, 4, 0.7223891365203494, 1, 2, 18, 2),
	(12, 5, 1.2929758555926212, 1, 3, 11, 1),
	(12, 6, -1.8290426876963026, 1, 3, 11, 2),
	(12, 7, 1.910254183153447, 1, 7, 2, 1),
	(12, 8, -1.7680326887852362, 1, 7, 2, 2),
	(12, 9, 1.0966324577252191, 1, 16, 8, 3),
	(12, 10, -0.7339521507659315, 1, 18, 4, 1),
	(12, 11, 0.3850773964384826, 2, 11, 18, 1),
	(12, 12, -0.35564666700479686, 2, 11, 18, 3),
	(12, 13, -0.3216600559207945, 3, 10, 1, 1),
	(12, 14, 0.43324293882117293, 3, 10, 1, 3),
	(12, 15, 0.7251233317624411, 4, 4, 11, 1),
	(13, 1, 0, 1, 1, 1, 1),
	(13, 2, 0, 1, 1, 1, 2),
	(13, 3, 0.32749999999999946, 1, 2, 2, 1),
	(13, 4, -0.32749999999999946, 1, 2, 2, 2),
	(13, 5, 8.268749999999999, 1, 3, 3, 2),
	(13, 6, 0, 1, 3, 3, 3),
	(13, 7, -69.895625, 1, 4, 4, 1),
	(13, 8, 68.895625, 1, 4, 4, 2),
	(13, 9, 25.549374999999998, 1, 5, 5, 2),
	(13, 10, 35.72875, 1, 5, 5, 3),
	(13, 11, -37.5625, 1, 7, 7, 1),
	(13, 12, 123.10937500000001, 1, 7, 7, 2),
	(13, 13, 18.160625000000003, 1, 11, 11, 1),
	(13, 14, 17.421250000000008, 1, 11, 11, 2),
	(13, 15, 13.592500000000001, 1, 19, 19, 1),
	(13, 16, 44.71625000000001, 1, 19, 19, 2),
	(13, 17, 20.113750000000003, 2, 11, 11, 1),
	(13, 18, 15.468125000000008, 2, 11, 11, 2),
	(13, 19, 21.815, 2, 12, 12, 2),
	(13, 20, 15.35625, 2, 12, 12, 3),
	(13, 21, 14.683125000000002, 2, 22, 22, 1),
	(13, 22, 57.46625000000002, 2, 22, 22, 2),
	(13, 23, 66.50562500000001, 2, 23, 23, 1),
	(13, 24, 63.43312500000002, 2, 23, 23, 2),
	(13, 25, -20.119375, 3, 4, 4, 1),
	(13, 26, 79.62750000000003, 3, 4, 4, 2),
	(13, 27, 28.088749999999997, 3, 22, 22, 1),
	(13, 28, 44.06062500000003, 3, 22, 22, 2),
	(13, 29, 80.66375000000001, 4, 2, 2, 1),
	(13, 30, 29.364375000000038, 4, 2, 2, 2),
	(13, 31, -9.469375, 4, 4, 4, 1),
	(13, 32, 68.97750000000002, 4, 4, 4, 2),
	(13, 33, 10.996250000000003, 4, 11, 11, 1),
	(13, 34, 7.790625000000013, 4, 11, 11, 2),
	(13, 35, 11.045625000000005, 4, 22, 22, 1),
	(13, 36, 61.10375000000002, 4, 22, 22, 2),
	(13, 37, 15.581250000000002, 5, 11, 11, 1),
	(13, 38, 3.205625000000005, 5, 11, 11, 2),
	(13, 39, 33.95312500000001, 5, 22, 22, 1),
	(13, 40, 38.19625000000003, 5, 22, 22, 2),
	(13, 41, 77.80562500000002, 6, 2, 2, 1),
	(13, 42, 32.22250000000004, 6, 2, 2, 2),
	(13, 43, -4.601249999999997, 6, 4, 4, 1),
	(13, 44, 64.10937500000003, 6, 4, 4, 2),
	(14, 1, 0, 1, 1, 1, 1),
	(14, 2, 0, 1, 1, 1, 2),
	(14, 3, 0, 1, 1, 1, 3),
	(14, 4, 1.1518950850739609, 1, 2, 2, 1),
	(14, 5, -1.1518950850739609, 1, 2, 2, 2),
	(14, 6, 0.1017146970918997, 1, 3, 3, 1),
	(14, 7, -1.1623221619337536, 1, 3, 3, 3),
	(14, 8, -1.2054371280240714, 1, 4, 4, 1),
	(14, 9, 0.05045074548486472, 1, 4, 4, 2),
	(14, 10, -0.9386792347876972, 1, 5, 5, 2),
	(14, 11, -0.05919012537921203, 1, 8, 8, 2),
	(14, 12, 0.10701039285062197, 1, 8, 8, 3),
	(14, 13, 1.1947138839137215, 1, 9, 9, 2),
	(14, 14, -0.6672068055856162, 1, 9, 9, 3),
	(14, 15, 0.5864748774425069, 1, 11, 11, 1),
	(14, 16, -0.0898790735742993, 1, 11, 11, 2),
	(14, 17, 0.44777854149576757, 1, 12, 12, 2),
	(14, 18, -0.6077837002348262, 1, 13, 13, 1),
	(14, 19, 0.2488884508766258, 1, 18, 18, 1),
	(14, 20, -0.4279508252872277, 1, 19, 19, 1),
	(14, 21, 0.027246045917077084, 2, 7, 7, 2),
	(14, 22, -0.44746389408517495, 2, 8, 8, 2),
	(14, 23, 0.02607613598458186, 2, 11, 11, 1),
	(14, 24, -0.8546637566880164, 2, 22, 22, 1),
	(15, 1, 0, 1, 1, 24, 1),
	(15, 2, 0, 1, 1, 24, 3),
	(15, 3, -2, 1, 4, 1, 1),
	(15, 4, 2, 1, 4, 1, 3),
	(15, 5, 0, 1, 7, 14, 2),
	(15, 6, 122.12010234375003, 1, 7, 14, 3),
	(15, 7, 0.694471704101562, 1, 8, 4, 1),
	(15, 8, 247.59794931640624, 1, 8, 4, 2),
	(15, 9, 205.41743208007819, 1, 16, 7, 1),
	(15, 10, 278.4822190185547, 1, 16, 7, 2),
	(15, 11, 979.9629845458985, 1, 18, 2, 1),
	(15, 12, 6.781523535156111, 1, 18, 2, 2),
	(15, 13, 79.51787138671875, 1, 19, 10, 1),
	(15, 14, 207.74419238281254, 1, 19, 10, 2),
	(15, 15, 148.48471442871093, 2, 1, 22, 1),
	(15, 16, 208.45450717773426, 2, 1, 22, 2),
	(15, 17, 86.53977968750003, 2, 20, 11, 1),
	(15, 18, 82.49119543457032, 2, 20, 11, 2),
	(16, 1, 0, 1, 1, 1, 1),
	(16, 2, 0, 1, 1, 1, 2),
	(16, 3, 0, 1, 1, 1, 3),
	(16, 4, 0.1111135303082587, 1, 2, 2, 1),
	(16, 5, -0.1111135303082587, 1, 2, 2, 2),
	(16, 6, 0.009560353798126949, 1, 3, 3, 2),
	(16, 7, -0.1, 1, 3, 3, 3),
	(16, 8, -0.037730441765065105, 1, 4, 4, 1),
	(16, 9, 0.08252696654985475, 1, 5, 5, 1),
	(16, 10, -0.07734146579350566, 1, 5, 5, 2),
	(16, 11, -0.07869366773476225, 1, 7, 7, 1),
	(16, 12, 0.1296251836375084, 1, 7, 7, 2),
	(16, 13, 0.01845266744487148, 1, 8, 8, 1),
	(16, 14, -0.047919273605909474, 1, 8, 8, 2),
	(16, 15, 0.0283627472217582, 1, 8, 8, 3),
	(16, 16, 0.02991675338189386, 1, 9, 9, 2),
	(16, 17, -0.08324661810613945, 1, 9, 9, 3),
	(16, 18, -0.04350575020121332, 1, 11, 11, 2),
	(16, 19, 0.032047713339686444, 1, 13, 13, 2),
	(16, 20, -0.0289120807003853, 1, 22, 22, 1),
	(16, 21, 0.044587666635245715, 2, 2, 2, 1),
	(16, 22, -0.027681859021585355, 2, 4, 4, 1),
	(16, 23, 0.031093912591051, 2, 6, 6, 1),
	(16, 24, -0.00033629245134944585, 2, 8, 8, 2),
	(16, 25, 0.008749051471224886, 2, 8, 8, 3),
	(16, 26, 0.03829344432882414, 2, 9, 9, 2),
	(16, 27, -0.07008324661810614, 2, 9, 9, 3),
	(16, 28, -0.009950797934923789, 2, 11, 11, 2),
	(16, 29, 0.00405827263267429, 2, 12, 12, 2),
	(16, 30, 0.03711608586150808, 2, 22, 22, 2),
	(16, 31, -0.010907225941366172, 3, 2, 2, 2),
	(16, 32, 0.0009861155792448284, 3, 4, 4, 2),
	(16, 33, -0.0655683153413755, 3, 8, 8, 2),
	(16, 34, 0.03288305728695379, 3, 22, 22, 2),
	(16, 35, -0.030511254813256172, 4, 8, 8, 2),
	(16, 36, 0.005509807863184585, 4, 22, 22, 2),
	(16, 37, -0.086135003713793, 5, 11, 11, 2),
	(17, 1, 0, 1, 1, 1, 2),
	(17, 2, -0.380571428571427, 1, 3, 3, 2),
	(17, 3, 4.283193277310925, 1, 4, 4, 2),
	(17, 4, -1.77109243697479, 1, 7, 7, 2),
	(17, 5, 0.8606722689075612, 1, 8, 8, 2),
	(17, 6, 3.824672268907564, 1, 21, 21, 2),
	(17, 7, 7.294905420470361e-16, 1, 24, 24, 2),
	(17, 8, 1.5882352941176476, 2, 2, 2, 2),
	(17, 9, -2.487294117647058, 2, 7, 7, 2),
	(17, 10, 1.2857142857142851, 2, 13, 13, 2),
	(17, 11, -4.411764705882352, 2, 15, 15, 2),
	(17, 12, -0.3003361344537797, 2, 17, 17, 2),
	(17, 13, -0.4845714285714278, 2, 18, 18, 2),
	(17, 14, 6.554621848739496, 2, 24, 24, 2),
	(17, 15, 9.852859269206724e-16, 3, 2, 2, 2),
	(17, 16, 1.2768067226890762, 3, 4, 4, 2),
	(17, 17, -4.087865546218486, 3, 7, 7, 2),
	(17, 18, -3.998050420168065, 3, 18, 18, 2),
	(17, 19, 1.0457142857142863, 3, 21, 21, 2),
	(17, 20, -0.8709579831932764, 3, 23, 23, 2),
	(17, 21, 1.4129912563790435e-15, 3, 24, 24, 2),
	(17, 22, 1.588235294117648, 4, 2, 2, 2),
	(17, 23, -2.6655798319327726, 4, 7, 7, 2),
	(17, 24, 1.2857142857142856, 4, 13, 13, 2),
	(17, 25, -3.9660504201680657, 4, 15, 15, 2),
	(17, 26, -4.098621848739493, 4, 18, 18, 2),
	(17, 27, 0.593142857142857, 4, 21, 21, 2),
	(17, 28, -0.26752941176470346, 4, 23, 23, 2),
	(17, 29, 1.6214171255353399e-15, 4, 24, 24, 2),
	(17, 30, 1.5882352941176485, 5, 2, 2, 2),
	(17, 31, -2.766151260504201, 5, 7, 7, 2),
	(17, 32, 1.2857142857142856, 5, 13, 13, 2),
	(17, 33, -3.714621848739494, 5, 15, 15, 2),
	(17, 34, -4.199193277310922, 5, 18, 18, 2),
	(17, 35, 0.14057142857142768, 5, 21, 21, 2),
	(17, 36, 1.5882352941176485, 5, 24, 24, 2),
	(17, 37, -2.811865546218487, 6, 7, 7, 2),
	(17, 38, 1.2857142857142856, 6, 13, 13, 2),
	(17, 39, -3.600336134453779, 6, 15, 15, 2),
	(17, 40, -4.244907563025208, 6, 18, 18, 2),
	(17, 41, 3.0000000000000018, 6, 24, 24, 2),
	(22, 1, 0, 1, 1, 1, 2),
	(22, 2, 8.333125, 1, 5, 5, 2),
	(22, 3, 5.370000000000001, 1, 7, 7, 2),
	(22, 4, -9.17125, 1, 8, 8, 2),
	(22, 5, -0.6687499999999975, 1, 10, 10, 2),
	(22, 6, -0.6287500000000001, 1, 12, 12, 2),
	(22, 7, 8.36625, 1, 19, 19, 2),
	(22, 8, 2.764999999999999, 1, 23, 23, 2),
	(22, 9, -8.243749999999999, 1, 24, 24, 2),
	(22, 10, 1.2837500000000013, 2, 3, 3, 2),
	(22, 11, -12.915, 2, 4, 4, 2),
	(22, 12, 11.194375, 2, 7, 7, 2),
	(22, 13, -1.42625, 2, 12, 12, 2),
	(22, 14, 2.5324999999999998, 2, 19, 19, 2),
	(22, 15, -6.0124999999999975, 2, 22, 22, 2),
	(22, 16, 15.342500000000001, 2, 23, 23, 2),
	(22, 17, -11.989999999999997, 2, 24, 24, 2),
	(22, 18, -0.0718750000000008, 3, 6, 6, 2),
	(22, 19, 1.4712499999999955, 3, 11, 11, 2),
	(22, 20, -0.3025000000000001, 3, 12, 12, 2),
	(22, 21, 9.34125, 3, 19, 19, 2),
	(22, 22, 8.488125000000004, 3, 23, 23, 2),
	(22, 23, -14.279375, 3, 24, 24, 2),
	(22, 24, -1.9674999999999923, 4, 4, 4, 2),
	(22, 25, 14.936875000000002, 4, 7, 7, 2),
	(22, 26, -0.7525000000000001, 4, 12, 12, 2),
	(22, 27, 4.5075, 4, 19, 19, 2),
	(22, 28, -5.994999999999999, 4, 24, 24, 2),
	(27, 1, 0, 1, 1, 560, 2),
	(27, 2, -0.3991857793427963, 1, 3, 997, 2),
	(27, 3, 0.4001869140510621, 1, 895, 1, 2),
	(27, 4, -0.2990723085161463, 1, 923, 521, 2),
	(27, 5, 0.45021027830744487, 2, 1278, 1, 2),
	(27, 6, -0.1989588376894964, 2, 1295, 885, 2),
	(27, 7, 0.5002336425638276, 3, 1228, 1, 2),
	(27, 8, -0.0988453668628464, 3, 1232, 423, 2),
	(27, 9, 0.5502570068202104, 4, 235, 1, 2),
	(27, 10, -0.49969970405275277, 4, 256, 555, 2),
	(27, 11, 0.5502570068202104, 5, 854, 1, 2),
	(27, 12, -0.49969970405275277, 5, 863, 989, 2),
	(27, 13, 0.5502570068202104, 6, 414, 1, 2),
	(27, 14, -0.49969970405275277, 6, 419, 877, 2),
	(27, 15, 0.5502570068202104, 7, 1190, 1, 2),
	(27, 16, -0.49969970405275277, 7, 1191, 317, 2),
	(27, 17, 0.5502570068202104, 8, 1317, 1, 2),
	(27, 18, -0.49969970405275277, 8, 1322, 1493, 2),
	(27, 19, 0.5502570068202104, 9, 235, 1, 2),
	(27, 20, -0.49969970405275277, 9, 256, 233, 2),
	(27, 21, 0.5502570068202104, 10, 1477, 1, 2),
	(27, 22, -0.49969970405275277, 10, 1494, 1325, 2),
	(27, 23, 0.5502570068202104, 11, 811, 1, 2),
	(27, 24, -0.49969970405275277, 11, 860, 1199, 2),
	(27, 25, 0.5502570068202104, 12, 593, 1, 2),
	(27, 26, -0.49969970405275277, 12, 617, 1325, 2),
	(27, 27, 0.5502570068202104, 13, 1364, 1, 2),
	(27, 28, -0.49969970405275277, 13, 1367, 541, 2),
	(27, 29, 0.5502570068202104, 14, 203, 1, 2),
	(27, 30, -0.49969970405275277, 14, 220, 219, 2),
	(27, 31, 0.5502570068202104, 15, 555, 1, 2),
	(27, 32, -0.49969970405275277, 15, 563, 359, 2),
	(27, 33, 0.5502570068202104, 16, 340, 1, 2),
	(27, 34, -0.49969970405275277, 16, 358, 1381, 2),
	(27, 35, 0.5502570068202104, 17, 686, 1, 2),
	(27, 36, -0.49969970405275277, 17, 698, 163, 2),
	(27, 37, 0.5502570068202104, 18, 849, 1, 2),
	(27, 38, -0.49969970405275277, 18, 850, 1437, 2),
	(27, 39, 0.5502570068202104, 19, 1129, 1, 2),
	(27, 40, -0.49969970405275277, 19, 1132, 975, 2),
	(27, 41, 0.5502570068202104, 20, 1067, 1, 2),
	(27, 42, -0.49969970405275277, 20, 1077, 1031, 2),
	(27, 43, 0.5502570068202104, 21, 397, 1, 2),
	(27, 44, -0.49969970405275277, 21, 411, 219, 2),
	(27, 45, 0.5502570068202104, 22, 698, 1, 2),
	(27, 46, -0.49969970405275277, 22, 704, 9, 2),
	(27, 47, 0.5502570068202104, 23, 133, 1, 2),
	(27, 48, -0.49969970405275277, 23, 141, 499, 2),
	(27, 49, 0.5502570068202104, 24, 469, 1, 2),
	(27, 50, -0.49969970405275277, 24, 500, 345, 2),
	(27, 51, 0.5502570068202104, 25, 1031, 1, 2),
	(27, 52, -0.49969970405275277, 25, 1032, 373, 2),
	(27, 53, 0.5502570068202104, 26, 741, 1, 2),
	(27, 54, -0.49969970405275277, 26, 750, 1395, 2),
	(27, 55, 0.5502570068202104, 27, 418, 1, 2),
	(27, 56, -0.49969970405275277, 27, 459, 1269, 2),
	(27, 57, 0.5502570068202104, 28, 134, 1, 2),
	(27, 58, -0.49969970405275277, 28, 136, 723, 2),
	(27, 59, 0.5502570068202104, 29, 1347, 1, 2),
	(27, 60, -0.49969970405275277, 29, 1357, 905, 2),
	(27, 61, 0.5502570068202104, 30, 1309, 1, 2),
	(27, 62, -0.49969970405275277, 30, 1316, 1087, 2),
	(27, 63, 0.5502570068202104, 31, 762, 1, 2),
	(27, 64, -0.49969970405275277, 31, 788, 723, 2),
	(27, 65, 0.5502570068202104, 32, 520, 1, 2),
	(27, 66, -0.49969970405275277, 32, 530, 849, 2),
	(27, 67, 0.5502570068202104, 33, 727, 1, 2),
	(27, 68, -0.49969970405275277, 33, 747, 1129, 2),
	(27, 69, 0.5502570068202104, 34, 121, 1, 2),
	(27, 70, -0.49969970405275277, 34, 128, 219, 2),
	(27, 71, 0.5502570068202104, 35, 89, 1, 2),
	(27, 72, -0.49969970405275277, 35, 90, 429, 2),
	(27, 73, 0.5502570068202104, 36, 748, 1, 2),
	(27, 74, -0.49969970405275277, 36, 766, 429, 2),
	(27, 75, 0.5502570068202104, 37, 890, 1, 2),
	(27, 76, -0.49969970405275277, 37, 896, 863, 2),
	(27, 77, 0.5502570068202104, 38, 903, 1, 2),
	(27, 78, -0.49969970405275277, 38, 906, 1465, 2),
	(27, 79, 0.5502570068202104, 39, 1161, 1, 2),
	(27, 80, -0.49969970405275277, 39, 1176, 1353, 2),
	(27, 81, 0.5502570068202104, 40, 1016, 1, 2),
	(27, 82, -0.49969970405275277, 40, 1030, 1395, 2),
	(27, 83, 0.5502570068202104, 41, 896, 1, 2),
	(27, 84, -0.49969970405275277, 41, 905, 317, 2),
	(27, 85, 0.5502570068202104, 42, 595, 1, 2),
	(27, 86, -0.49969970405275277, 42, 597, 1409, 2),
	(27, 87, 0.5502570068202104, 43, 229, 1, 2),
	(27, 88, -0.49969970405275277, 43, 258, 569, 2),
	(27, 89, 0.5502570068202104, 44, 947, 1, 2),
	(27, 90, -0.49969970405275277, 44, 967, 793, 2),
	(27, 91, 0.5502570068202104, 45, 1337, 1, 2),
	(27, 92, -0.49969970405275277, 45, 1354, 1087, 2),
	(27, 93, 0.5502570068202104, 46, 205, 1, 2),
	(27, 94, -0.49969970405275277, 46, 214, 415, 2),
	(27, 95, 0.5502570068202104, 47, 921, 1, 2),
	(27, 96, -0.49969970405275277, 47, 946, 37, 2),
	(27, 97, 0.5502570068202104, 48, 83, 1, 2),
	(27, 98, -0.49969970405275277, 48, 108, 555, 2),
	(27, 99, 0.5502570068202104, 49, 598, 1, 2),
	(27, 100, -0.49969970405275277, 49, 604, 303, 2),
	(27, 101, 0.5502570068202104, 50, 145, 1, 2),
	(27, 102, -0.49969970405275277, 50, 150, 653, 2),
	(27, 103, 0.5502570068202104, 51, 222, 1, 2),
	(27, 104, -0.49969970405275277, 51, 269, 527, 2),
	(27, 105, 0.5502570068202104, 52, 891, 1, 2),
	(27, 106, -0.49969970405275277, 52, 934, 1255, 2),
	(27, 107, 0.5502570068202104, 53, 410, 1, 2),
	(27, 108, -0.49969970405275277, 53, 424, 1227, 2),
	(27, 109, 0.5502570068202104, 54, 957, 1, 2),
	(27, 110, -0.49969970405275277, 54, 969, 695, 2),
	(27, 111, 0.5502570068202104, 55, 800, 1, 2),
	(27, 112, -0.49969970405275277, 55, 818, 1101, 2),
	(27, 113, 0.5502570068202104, 56, 1022, 1, 2),
	(27, 114, -0.49969970405275277, 56, 1044, 191, 2),
	(27, 115, 0.5502570068202104, 57, 730, 1, 2),
	(27, 116, -0.49969970405275277, 57, 753, 387, 2),
	(27, 117, 0.5502570068202104, 58, 58, 1, 2),
	(27, 118, -0.49969970405275277, 58, 63, 219, 2),
	(27, 119, 0.5502570068202104, 59, 270, 1, 2),
	(27, 120, -0.49969970405275277, 59, 280, 1451, 2),
	(27, 121, 0.5502570068202104, 60, 375, 1, 2),
	(27, 122, -0.49969970405275277, 60, 385, 835, 2),
	(27, 123, 0.5502570068202104, 61, 1182, 1, 2),
	(27, 124, -0.49969970405275277, 61, 1203, 1241, 2),
	(27, 125, 0.5502570068202104, 62, 707, 1, 2),
	(27, 126, -0.49969970405275277, 62, 728, 1115, 2),
	(27, 127, 0.5502570068202104, 63, 1319, 1, 2),
	(27, 128, -0.49969970405275277, 63, 1340, 765, 2),
	(27, 129, 0.5502570068202104, 64, 1171, 1, 2),
	(27, 130, -0.49969970405275277, 64, 1200, 121, 2),
	(27, 131, 0.5502570068202104, 65, 323, 1, 2),
	(27, 132, -0.49969970405275277, 65, 325, 1045, 2),
	(27, 133, 0.5502570068202104, 66, 1177, 1, 2),
	(27, 134, -0.49969970405275277, 66, 1182, 667, 2),
	(27, 135, 0.5502570068202104, 67, 1009, 1, 2),
	(27, 136, -0.49969970405275277, 67, 1012, 1059, 2),
	(27, 137, 0.5502570068202104, 68, 1403, 1, 2),
	(27, 138, -0.49969970405275277, 68, 1434, 1311, 2),
	(27, 139, 0.5502570068202104, 69, 71, 1, 2),
	(27, 140, -0.49969970405275277, 69, 133, 1479, 2),
	(27, 141, 0.5502570068202104, 70, 425, 1, 2),
	(27, 142, -0.49969970405275277, 70, 426, 219, 2),
	(27, 143, 0.5502570068202104, 71, 1097, 1, 2),
	(27, 144, -0.49969970405275277, 71, 1113, 233, 2),
	(27, 145, 0.5502570068202104, 72, 1338, 1, 2),
	(27, 146, -0.49969970405275277, 72, 1363, 51, 2),
	(27, 147, 0.5502570068202104, 73, 93, 1, 2),
	(27, 148, -0.49969970405275277, 73, 106, 1227, 2),
	(27, 149, 0.5502570068202104, 74, 557, 1, 2),
	(27, 150, -0.49969970405275277, 74, 569, 499, 2),
	(27, 151, 0.5502570068202104, 75, 405, 1, 2),
	(27, 152, -0.49969970405275277, 75, 406, 639, 2),
	(27, 153, 0.5502570068202104, 76, 842, 1, 2),
	(27, 154, -0.49969970405275277, 76, 866, 1213, 2),
	(27, 155, 0.5502570068202104, 77, 788, 1, 2),
	(27, 156, -0.49969970405275277, 77, 810, 1227, 2),
	(27, 157, 0.5502570068202104, 78, 330, 1, 2),
	(27, 158, -0.49969970405275277, 78, 334, 835, 2),
	(27, 159, 0.5502570068202104, 79, 1383, 1, 2),
	(27, 160, -0.49969970405275277, 79, 1392, 317, 2),
	(27, 161, 0.5502570068202104, 80, 293, 1, 2),
	(27, 162, -0.49969970405275277, 80, 301, 359, 2),
	(27, 163, 0.5502570068202104, 81, 931, 1, 2),
	(27, 164, -0.49969970405275277, 81, 951, 9, 2),
	(27, 165, 0.5502570068202104, 82, 755, 1, 2),
	(27, 166, -0.49969970405275277, 82, 802, 569, 2),
	(27, 167, 0.5502570068202104, 83, 698, 1, 2),
	(27, 168, -0.49969970405275277, 83, 713, 1073, 2),
	(27, 169, 0.5502570068202104, 84, 768, 1, 2),
	(27, 170, -0.49969970405275277, 84, 776, 737, 2),
	(27, 171, 0.5502570068202104, 85, 1343, 1, 2),
	(27, 172, -0.49969970405275277, 85, 1353, 303, 2),
	(27, 173, 0.5502570068202104, 86, 1496, 1, 2),
	(27, 174, -0.49969970405275277, 86, 1499, 1241, 2),
	(27, 175, 0.5502570068202104, 87, 34, 1, 2),
	(27, 176, -0.49969970405275277, 87, 48, 1451, 2),
	(27, 177, 0.5502570068202104, 88, 1357, 1, 2),
	(27, 178, -0.49969970405275277, 88, 1393, 1493, 2),
	(27, 179, 0.5502570068202104, 89, 269, 1, 2),
	(27, 180, -0.49969970405275277, 89, 276, 289, 2),
	(27, 181, 0.5502570068202104, 90, 437, 1, 2),
	(27, 182, -0.49969970405275277, 90, 445, 429, 2),
	(27, 183, 0.5502570068202104, 91, 484, 1, 2),
	(27, 184, -0.49969970405275277, 91, 488, 1451, 2),
	(27, 185, 0.5502570068202104, 92, 682, 1, 2),
	(27, 186, -0.49969970405275277, 92, 717, 751, 2),
	(27, 187, 0.5502570068202104, 93, 1062, 1, 2),
	(27, 188, -0.49969970405275277, 93, 1117, 653, 2),
	(27, 189, 0.5502570068202104, 94, 303, 1, 2),
	(27, 190, -0.49969970405275277, 94, 305, 37, 2),
	(27, 191, 0.5502570068202104, 95, 610, 1, 2),
	(27, 192, -0.49969970405275277, 95, 617, 961, 2),
	(27, 193, 0.5502570068202104, 96, 191, 1, 2),
	(27, 194, -0.49969970405275277, 96, 209, 1115, 2),
	(27, 195, 0.5502570068202104, 97, 162, 1, 2),
	(27, 196, -0.49969970405275277, 97, 189, 1465, 2),
	(27, 197, 0.5502570068202104, 98, 1070, 1, 2),
	(27, 198, -0.49969970405275277, 98, 1085, 65, 2),
	(27, 199, 0.5502570068202104, 99, 272, 1, 2),
	(27, 200, -0.49969970405275277, 99, 276, 303, 2),
	(27, 201, 0.5502570068202104, 100, 756, 1, 2),
	(27, 202, -0.49969970405275277, 100, 775, 163, 2),
	(27, 203, 0.5502570068202104, 101, 1089, 1, 2),
	(27, 204, -0.49969970405275277, 101, 1102, 121, 2),
	(27, 205, 0.5502570068202104, 102, 701, 1, 2),
	(27, 206, -0.49969970405275277, 102, 742, 709, 2),
	(27, 207, 0.5502570068202104, 103, 895, 1, 2),
	(27, 208, -0.49969970405275277, 103, 912, 737, 2),
	(27, 209, 0.5502570068202104, 104, 565, 1, 2),
	(27, 210, -0.49969970405275277, 104, 581, 835, 2),
	(27, 211, 0.5502570068202104, 105, 1355, 1, 2),
	(27, 212, -0.49969970405275277, 105, 1362, 1227, 2),
	(27, 213, 0.5502570068202104, 106, 683, 1, 2),
	(27, 214, -0.49969970405275277, 106, 699, 1087, 2),
	(27, 215, 0.5502570068202104, 107, 1168, 1, 2),
	(27, 216, -0.49969970405275277, 107, 1172, 1353, 2),
	(27, 217, 0.5502570068202104, 108, 1142, 1, 2),
	(27, 218, -0.49969970405275277, 108, 1143, 415, 2),
	(27, 219, 0.5502570068202104, 109, 24, 1, 2),
	(27, 220, -0.49969970405275277, 109, 67, 1185, 2),
	(27, 221, 0.5502570068202104, 110, 445, 1, 2),
	(27, 222, -0.49969970405275277, 110, 454, 317, 2),
	(27, 223, 0.5502570068202104, 111, 555, 1, 2),
	(27, 224, -0.49969970405275277, 111, 561, 1045, 2),
	(27, 225, 0.5502570068202104, 112, 271, 1, 2),
	(27, 226, -0.49969970405275277, 112, 309, 471, 2),
	(27, 227, 0.5502570068202104, 113, 59, 1, 2),
	(27, 228, -0.49969970405275277, 113, 83, 639, 2),
	(27, 229, 0.5502570068202104, 114, 1208, 1, 2),
	(27, 230, -0.49969970405275277, 114, 1230, 261, 2),
	(27, 231, 0.5502570068202104, 115, 385, 1, 2),
	(27, 232, -0.49969970405275277, 115, 419, 373, 2),
	(27, 233, 0.5502570068202104, 116, 1173, 1, 2),
	(27, 234, -0.49969970405275277, 116, 1188, 779, 2),
	(27, 235, 0.5502570068202104, 117, 237, 1, 2),
	(27, 236, -0.49969970405275277, 117, 240, 205, 2),
	(27, 237, 0.5502570068202104, 118, 1378, 1, 2),
	(27, 238, -0.49969970405275277, 118, 1394, 1395, 2),
	(27, 239, 0.5502570068202104, 119, 82, 1, 2),
	(27, 240, -0.49969970405275277, 119, 101, 1395, 2),
	(27, 241, 0.5502570068202104, 120, 21, 1, 2),
	(27, 242, -0.49969970405275277, 120, 28, 1437, 2),
	(27, 243, 0.5502570068202104, 121, 417, 1, 2),
	(27, 244, -0.49969970405275277, 121, 428, 793, 2),
	(27, 245, 0.5502570068202104, 122, 16, 1, 2),
	(27, 246, -0.49969970405275277, 122, 26, 765, 2),
	(27, 247, 0.5502570068202104, 123, 595, 1, 2),
	(27, 248, -0.49969970405275277, 123, 598, 821, 2),
	(27, 249, 0.5502570068202104, 124, 1455, 1, 2),
	(27, 250, -0.49969970405275277, 124, 1485, 401, 2),
	(27, 251, 0.5502570068202104, 125, 1454, 1, 2),
	(27, 252, -0.49969970405275277, 125, 1482, 65, 2);
INSERT INTO perceptron.updates VALUES
	(27, 253, 0.5502570068202104, 126, 314, 1, 2),
	(27, 254, -0.49969970405275277, 126, 331, 667, 2),
	(27, 255, 0.5502570068202104, 127, 692, 1, 2),
	(27, 256, -0.49969970405275277, 127, 707, 583, 2),
	(27, 257, 0.5502570068202104, 128, 581, 1, 2),
	(27, 258, -0.49969970405275277, 128, 595, 1255, 2),
	(27, 259, 0.5502570068202104, 129, 799, 1, 2),
	(27, 260, -0.49969970405275277, 129, 802, 1381, 2),
	(27, 261, 0.5502570068202104, 130, 558, 1, 2),
	(27, 262, -0.49969970405275277, 130, 559, 247, 2),
	(27, 263, 0.5502570068202104, 131, 1352, 1, 2),
	(27, 264, -0.49969970405275277, 131, 1378, 121, 2),
	(27, 265, 0.5502570068202104, 132, 1055, 1, 2),
	(27, 266, -0.49969970405275277, 132, 1057, 443, 2),
	(27, 267, 0.5502570068202104, 133, 905, 1, 2),
	(27, 268, -0.49969970405275277, 133, 918, 1311, 2),
	(27, 269, 0.5502570068202104, 134, 1473, 1, 2),
	(27, 270, -0.49969970405275277, 134, 1477, 1465, 2),
	(27, 271, 0.5502570068202104, 135, 1016, 1, 2),
	(27, 272, -0.49969970405275277, 135, 1019, 1353, 2),
	(27, 273, 0.5502570068202104, 136, 960, 1, 2),
	(27, 274, -0.49969970405275277, 136, 973, 79, 2),
	(27, 275, 0.5502570068202104, 137, 724, 1, 2),
	(27, 276, -0.49969970405275277, 137, 753, 485, 2),
	(27, 277, 0.5502570068202104, 138, 510, 1, 2),
	(27, 278, -0.49969970405275277, 138, 559, 1255, 2),
	(27, 279, 0.5502570068202104, 139, 1320, 1, 2),
	(27, 280, -0.49969970405275277, 139, 1330, 1129, 2),
	(27, 281, 0.5502570068202104, 140, 375, 1, 2),
	(27, 282, -0.49969970405275277, 140, 395, 961, 2),
	(27, 283, 0.5502570068202104, 141, 436, 1, 2),
	(27, 284, -0.49969970405275277, 141, 470, 807, 2),
	(27, 285, 0.5502570068202104, 142, 1248, 1, 2),
	(27, 286, -0.49969970405275277, 142, 1256, 1493, 2),
	(27, 287, 0.5502570068202104, 143, 458, 1, 2),
	(27, 288, -0.49969970405275277, 143, 467, 751, 2),
	(27, 289, 0.5502570068202104, 144, 819, 1, 2),
	(27, 290, -0.49969970405275277, 144, 822, 1437, 2),
	(27, 291, 0.5502570068202104, 145, 1319, 1, 2),
	(27, 292, -0.49969970405275277, 145, 1331, 233, 2),
	(27, 293, 0.5502570068202104, 146, 519, 1, 2),
	(27, 294, -0.49969970405275277, 146, 532, 1045, 2),
	(27, 295, 0.5502570068202104, 147, 1246, 1, 2),
	(27, 296, -0.49969970405275277, 147, 1250, 1451, 2),
	(27, 297, 0.5502570068202104, 148, 302, 1, 2),
	(27, 298, -0.49969970405275277, 148, 306, 1059, 2),
	(27, 299, 0.5502570068202104, 149, 1207, 1, 2),
	(27, 300, -0.49969970405275277, 149, 1210, 905, 2),
	(27, 301, 0.5502570068202104, 150, 1440, 1, 2),
	(27, 302, -0.49969970405275277, 150, 1443, 695, 2),
	(27, 303, 0.5502570068202104, 151, 820, 1, 2),
	(27, 304, -0.49969970405275277, 151, 824, 1311, 2),
	(27, 305, 0.5502570068202104, 152, 660, 1, 2),
	(27, 306, -0.49969970405275277, 152, 661, 1339, 2),
	(27, 307, 0.5502570068202104, 153, 1047, 1, 2),
	(27, 308, -0.49969970405275277, 153, 1060, 373, 2),
	(27, 309, 0.5502570068202104, 154, 408, 1, 2),
	(27, 310, -0.49969970405275277, 154, 410, 1003, 2),
	(27, 311, 0.5502570068202104, 155, 45, 1, 2),
	(27, 312, -0.49969970405275277, 155, 53, 751, 2),
	(27, 313, 0.5502570068202104, 156, 929, 1, 2),
	(27, 314, -0.49969970405275277, 156, 934, 1381, 2),
	(27, 315, 0.5502570068202104, 157, 344, 1, 2),
	(27, 316, -0.49969970405275277, 157, 349, 163, 2),
	(27, 317, 0.5502570068202104, 158, 652, 1, 2),
	(27, 318, -0.49969970405275277, 158, 672, 961, 2),
	(27, 319, 0.5502570068202104, 159, 138, 1, 2),
	(27, 320, -0.49969970405275277, 159, 139, 905, 2),
	(27, 321, 0.5502570068202104, 160, 411, 1, 2),
	(27, 322, -0.49969970405275277, 160, 417, 1465, 2),
	(27, 323, 0.5502570068202104, 161, 464, 1, 2),
	(27, 324, -0.49969970405275277, 161, 503, 443, 2),
	(27, 325, 0.5502570068202104, 162, 1397, 1, 2),
	(27, 326, -0.49969970405275277, 162, 1426, 1031, 2),
	(27, 327, 0.5502570068202104, 163, 351, 1, 2),
	(27, 328, -0.49969970405275277, 163, 372, 1339, 2),
	(27, 329, 0.5502570068202104, 164, 1050, 1, 2),
	(27, 330, -0.49969970405275277, 164, 1067, 1493, 2),
	(27, 331, 0.5502570068202104, 165, 365, 1, 2),
	(27, 332, -0.49969970405275277, 165, 373, 121, 2),
	(27, 333, 0.5502570068202104, 166, 76, 1, 2),
	(27, 334, -0.49969970405275277, 166, 90, 807, 2),
	(27, 335, 0.5502570068202104, 167, 1142, 1, 2),
	(27, 336, -0.49969970405275277, 167, 1180, 933, 2),
	(27, 337, 0.5502570068202104, 168, 1452, 1, 2),
	(27, 338, -0.49969970405275277, 168, 1455, 317, 2),
	(27, 339, 0.5502570068202104, 169, 177, 1, 2),
	(27, 340, -0.49969970405275277, 169, 186, 1297, 2),
	(27, 341, 0.5502570068202104, 170, 1243, 1, 2),
	(27, 342, -0.49969970405275277, 170, 1245, 275, 2),
	(27, 343, 0.5502570068202104, 171, 447, 1, 2),
	(27, 344, -0.49969970405275277, 171, 470, 401, 2),
	(27, 345, 0.5502570068202104, 172, 187, 1, 2),
	(27, 346, -0.49969970405275277, 172, 196, 1297, 2),
	(27, 347, 0.5502570068202104, 173, 689, 1, 2),
	(27, 348, -0.49969970405275277, 173, 712, 1465, 2),
	(27, 349, 0.5502570068202104, 174, 1050, 1, 2),
	(27, 350, -0.49969970405275277, 174, 1052, 1157, 2),
	(27, 351, 0.5502570068202104, 175, 1116, 1, 2),
	(27, 352, -0.49969970405275277, 175, 1117, 247, 2),
	(27, 353, 0.5502570068202104, 176, 947, 1, 2),
	(27, 354, -0.49969970405275277, 176, 948, 877, 2),
	(27, 355, 0.5502570068202104, 177, 599, 1, 2),
	(27, 356, -0.49969970405275277, 177, 602, 597, 2),
	(27, 357, 0.5502570068202104, 178, 1378, 1, 2),
	(27, 358, -0.49969970405275277, 178, 1396, 1283, 2),
	(27, 359, 0.5502570068202104, 179, 568, 1, 2),
	(27, 360, -0.49969970405275277, 179, 583, 1479, 2),
	(27, 361, 0.5502570068202104, 180, 148, 1, 2),
	(27, 362, -0.49969970405275277, 180, 188, 23, 2),
	(27, 363, 0.5502570068202104, 181, 3, 1, 2),
	(27, 364, -0.49969970405275277, 181, 5, 1311, 2),
	(27, 365, 0.5502570068202104, 182, 128, 1, 2),
	(27, 366, -0.49969970405275277, 182, 134, 107, 2),
	(27, 367, 0.5502570068202104, 183, 1396, 1, 2),
	(27, 368, -0.49969970405275277, 183, 1398, 289, 2),
	(27, 369, 0.5502570068202104, 184, 1469, 1, 2),
	(27, 370, -0.49969970405275277, 184, 1474, 877, 2),
	(27, 371, 0.5502570068202104, 185, 255, 1, 2),
	(27, 372, -0.49969970405275277, 185, 277, 1297, 2),
	(27, 373, 0.5502570068202104, 186, 1023, 1, 2),
	(27, 374, -0.49969970405275277, 186, 1045, 219, 2),
	(27, 375, 0.5502570068202104, 187, 221, 1, 2),
	(27, 376, -0.49969970405275277, 187, 233, 359, 2),
	(27, 377, 0.5502570068202104, 188, 1499, 1, 2),
	(27, 378, -0.49969970405275277, 189, 11, 289, 2),
	(27, 379, 0.5502570068202104, 189, 1047, 1, 2),
	(27, 380, -0.49969970405275277, 189, 1058, 891, 2),
	(27, 381, 0.5502570068202104, 190, 1394, 1, 2),
	(27, 382, -0.49969970405275277, 190, 1405, 163, 2),
	(27, 383, 0.5502570068202104, 191, 1203, 1, 2),
	(27, 384, -0.49969970405275277, 191, 1214, 639, 2),
	(27, 385, 0.5502570068202104, 192, 844, 1, 2),
	(27, 386, -0.49969970405275277, 192, 855, 163, 2),
	(27, 387, 0.5502570068202104, 193, 1257, 1, 2),
	(27, 388, -0.49969970405275277, 193, 1260, 401, 2),
	(27, 389, 0.5502570068202104, 194, 1320, 1, 2),
	(27, 390, -0.49969970405275277, 194, 1334, 1045, 2),
	(27, 391, 0.5502570068202104, 195, 299, 1, 2),
	(27, 392, -0.49969970405275277, 195, 325, 1353, 2),
	(27, 393, 0.5502570068202104, 196, 1120, 1, 2),
	(27, 394, -0.49969970405275277, 196, 1124, 975, 2),
	(27, 395, 0.5502570068202104, 197, 1214, 1, 2),
	(27, 396, -0.49969970405275277, 197, 1232, 219, 2),
	(27, 397, 0.5502570068202104, 198, 462, 1, 2),
	(27, 398, -0.49969970405275277, 198, 463, 1017, 2),
	(27, 399, 0.5502570068202104, 199, 351, 1, 2),
	(27, 400, -0.49969970405275277, 199, 354, 667, 2),
	(27, 401, 0.5502570068202104, 200, 1246, 1, 2),
	(27, 402, -0.49969970405275277, 200, 1260, 1409, 2),
	(27, 403, 0.5502570068202104, 201, 356, 1, 2),
	(27, 404, -0.49969970405275277, 201, 365, 23, 2),
	(27, 405, 0.5502570068202104, 202, 555, 1, 2),
	(27, 406, -0.49969970405275277, 202, 578, 737, 2),
	(27, 407, 0.5502570068202104, 203, 349, 1, 2),
	(27, 408, -0.49969970405275277, 203, 351, 345, 2),
	(27, 409, 0.5502570068202104, 204, 247, 1, 2),
	(27, 410, -0.49969970405275277, 204, 248, 1353, 2),
	(27, 411, 0.5502570068202104, 205, 190, 1, 2),
	(27, 412, -0.49969970405275277, 205, 211, 1493, 2),
	(27, 413, 0.5502570068202104, 206, 1316, 1, 2),
	(27, 414, -0.49969970405275277, 206, 1344, 1451, 2),
	(27, 415, 0.5502570068202104, 207, 169, 1, 2),
	(27, 416, -0.49969970405275277, 207, 171, 681, 2),
	(27, 417, 0.5502570068202104, 208, 349, 1, 2),
	(27, 418, -0.49969970405275277, 208, 355, 1311, 2),
	(27, 419, 0.5502570068202104, 209, 621, 1, 2),
	(27, 420, -0.49969970405275277, 209, 642, 9, 2),
	(27, 421, 0.5502570068202104, 210, 883, 1, 2),
	(27, 422, -0.49969970405275277, 210, 937, 779, 2),
	(27, 423, 0.5502570068202104, 211, 1282, 1, 2),
	(27, 424, -0.49969970405275277, 211, 1288, 583, 2),
	(27, 425, 0.5502570068202104, 212, 72, 1, 2),
	(27, 426, -0.49969970405275277, 212, 100, 373, 2),
	(27, 427, 0.5502570068202104, 213, 421, 1, 2),
	(27, 428, -0.49969970405275277, 213, 447, 401, 2),
	(27, 429, 0.5502570068202104, 214, 610, 1, 2),
	(27, 430, -0.49969970405275277, 214, 639, 1087, 2),
	(27, 431, 0.5502570068202104, 215, 1141, 1, 2),
	(27, 432, -0.49969970405275277, 215, 1157, 1003, 2),
	(27, 433, 0.5502570068202104, 216, 434, 1, 2),
	(27, 434, -0.49969970405275277, 216, 449, 849, 2),
	(27, 435, 0.5502570068202104, 217, 1261, 1, 2),
	(27, 436, -0.49969970405275277, 217, 1263, 429, 2),
	(27, 437, 0.5502570068202104, 218, 1116, 1, 2),
	(27, 438, -0.49969970405275277, 218, 1146, 275, 2),
	(27, 439, 0.5502570068202104, 219, 653, 1, 2),
	(27, 440, -0.49969970405275277, 219, 670, 1465, 2),
	(27, 441, 0.5502570068202104, 220, 252, 1, 2),
	(27, 442, -0.49969970405275277, 220, 261, 107, 2),
	(27, 443, 0.5502570068202104, 221, 16, 1, 2),
	(27, 444, -0.49969970405275277, 221, 23, 863, 2),
	(27, 445, 0.5502570068202104, 222, 775, 1, 2),
	(27, 446, -0.49969970405275277, 222, 777, 149, 2),
	(27, 447, 0.5502570068202104, 223, 1291, 1, 2),
	(27, 448, -0.49969970405275277, 223, 1327, 345, 2),
	(27, 449, 0.5502570068202104, 224, 272, 1, 2),
	(27, 450, -0.49969970405275277, 224, 281, 317, 2),
	(27, 451, 0.5502570068202104, 225, 861, 1, 2),
	(27, 452, -0.49969970405275277, 225, 877, 457, 2),
	(27, 453, 0.5502570068202104, 226, 817, 1, 2),
	(27, 454, -0.49969970405275277, 226, 847, 485, 2),
	(27, 455, 0.5502570068202104, 227, 162, 1, 2),
	(27, 456, -0.49969970405275277, 227, 172, 765, 2),
	(27, 457, 0.5502570068202104, 228, 57, 1, 2),
	(27, 458, -0.49969970405275277, 228, 60, 485, 2),
	(27, 459, 0.5502570068202104, 229, 787, 1, 2),
	(27, 460, -0.49969970405275277, 229, 820, 373, 2),
	(27, 461, 0.5502570068202104, 230, 310, 1, 2),
	(27, 462, -0.49969970405275277, 230, 343, 51, 2),
	(27, 463, 0.5502570068202104, 231, 581, 1, 2),
	(27, 464, -0.49969970405275277, 231, 587, 205, 2),
	(27, 465, 0.5502570068202104, 232, 1204, 1, 2),
	(27, 466, -0.49969970405275277, 232, 1216, 513, 2),
	(27, 467, 0.5502570068202104, 233, 1179, 1, 2),
	(27, 468, -0.49969970405275277, 233, 1197, 317, 2),
	(27, 469, 0.5502570068202104, 234, 614, 1, 2),
	(27, 470, -0.49969970405275277, 234, 624, 415, 2),
	(27, 471, 0.5502570068202104, 235, 196, 1, 2),
	(27, 472, -0.49969970405275277, 235, 207, 177, 2),
	(27, 473, 0.5502570068202104, 236, 231, 1, 2),
	(27, 474, -0.49969970405275277, 236, 256, 317, 2),
	(27, 475, 0.5502570068202104, 237, 186, 1, 2),
	(27, 476, -0.49969970405275277, 237, 211, 1367, 2),
	(27, 477, 0.5502570068202104, 238, 1079, 1, 2),
	(27, 478, -0.49969970405275277, 238, 1090, 1087, 2),
	(27, 479, 0.5502570068202104, 239, 1274, 1, 2),
	(27, 480, -0.49969970405275277, 239, 1282, 1129, 2),
	(27, 481, 0.5502570068202104, 240, 106, 1, 2),
	(27, 482, -0.49969970405275277, 240, 116, 681, 2),
	(27, 483, 0.5502570068202104, 241, 1476, 1, 2),
	(27, 484, -0.49969970405275277, 241, 1477, 751, 2),
	(27, 485, 0.5502570068202104, 242, 1208, 1, 2),
	(27, 486, -0.49969970405275277, 242, 1231, 51, 2),
	(27, 487, 0.5502570068202104, 243, 1391, 1, 2),
	(27, 488, -0.49969970405275277, 243, 1404, 317, 2),
	(27, 489, 0.5502570068202104, 244, 1402, 1, 2),
	(27, 490, -0.49969970405275277, 244, 1416, 1479, 2),
	(27, 491, 0.5502570068202104, 245, 540, 1, 2),
	(27, 492, -0.49969970405275277, 245, 561, 1465, 2),
	(27, 493, 0.5502570068202104, 246, 1094, 1, 2),
	(27, 494, -0.49969970405275277, 246, 1095, 835, 2),
	(27, 495, 0.5502570068202104, 247, 339, 1, 2),
	(27, 496, -0.49969970405275277, 247, 345, 681, 2),
	(27, 497, 0.5502570068202104, 248, 1362, 1, 2),
	(27, 498, -0.49969970405275277, 248, 1418, 751, 2),
	(27, 499, 0.5502570068202104, 249, 1152, 1, 2),
	(27, 500, -0.49969970405275277, 249, 1156, 1241, 2),
	(27, 501, 0.5502570068202104, 250, 1275, 1, 2),
	(27, 502, -0.49969970405275277, 250, 1307, 933, 2),
	(27, 503, 0.5502570068202104, 251, 1117, 1, 2),
	(27, 504, -0.49969970405275277, 251, 1129, 835, 2),
	(27, 505, 0.5502570068202104, 252, 634, 1, 2),
	(27, 506, -0.49969970405275277, 252, 641, 1017, 2),
	(27, 507, 0.5502570068202104, 253, 1055, 1, 2),
	(27, 508, -0.49969970405275277, 253, 1063, 233, 2),
	(27, 509, 0.5502570068202104, 254, 585, 1, 2),
	(27, 510, -0.49969970405275277, 254, 589, 1059, 2),
	(27, 511, 0.5502570068202104, 255, 215, 1, 2),
	(27, 512, -0.49969970405275277, 255, 216, 415, 2),
	(27, 513, 0.5502570068202104, 256, 1208, 1, 2),
	(27, 514, -0.49969970405275277, 256, 1218, 723, 2),
	(27, 515, 0.5502570068202104, 257, 282, 1, 2),
	(27, 516, -0.49969970405275277, 257, 321, 1339, 2),
	(27, 517, 0.5502570068202104, 258, 943, 1, 2),
	(27, 518, -0.49969970405275277, 258, 948, 597, 2),
	(27, 519, 0.5502570068202104, 259, 306, 1, 2),
	(27, 520, -0.49969970405275277, 259, 336, 275, 2),
	(27, 521, 0.5502570068202104, 260, 1459, 1, 2),
	(27, 522, -0.49969970405275277, 260, 1494, 513, 2),
	(27, 523, 0.5502570068202104, 261, 597, 1, 2),
	(27, 524, -0.49969970405275277, 261, 598, 1171, 2),
	(27, 525, 0.5502570068202104, 262, 793, 1, 2),
	(27, 526, -0.49969970405275277, 262, 802, 723, 2),
	(27, 527, 0.5502570068202104, 263, 1132, 1, 2),
	(27, 528, -0.49969970405275277, 263, 1156, 163, 2),
	(27, 529, 0.5502570068202104, 264, 1268, 1, 2),
	(27, 530, -0.49969970405275277, 264, 1271, 709, 2),
	(27, 531, 0.5502570068202104, 265, 1034, 1, 2),
	(27, 532, -0.49969970405275277, 265, 1048, 961, 2),
	(27, 533, 0.5502570068202104, 266, 1310, 1, 2),
	(27, 534, -0.49969970405275277, 266, 1312, 905, 2),
	(27, 535, 0.5502570068202104, 267, 588, 1, 2),
	(27, 536, -0.49969970405275277, 267, 591, 1283, 2),
	(27, 537, 0.5502570068202104, 268, 677, 1, 2),
	(27, 538, -0.49969970405275277, 268, 688, 1255, 2),
	(27, 539, 0.5502570068202104, 269, 612, 1, 2),
	(27, 540, -0.49969970405275277, 269, 625, 583, 2),
	(27, 541, 0.5502570068202104, 270, 1048, 1, 2),
	(27, 542, -0.49969970405275277, 270, 1056, 1143, 2),
	(27, 543, 0.5502570068202104, 271, 1038, 1, 2),
	(27, 544, -0.49969970405275277, 271, 1070, 709, 2),
	(27, 545, 0.5502570068202104, 272, 679, 1, 2),
	(27, 546, -0.49969970405275277, 272, 695, 93, 2),
	(27, 547, 0.5502570068202104, 273, 1186, 1, 2),
	(27, 548, -0.49969970405275277, 273, 1193, 835, 2),
	(27, 549, 0.5502570068202104, 274, 694, 1, 2),
	(27, 550, -0.49969970405275277, 274, 716, 1437, 2),
	(27, 551, 0.5502570068202104, 275, 602, 1, 2),
	(27, 552, -0.49969970405275277, 275, 612, 765, 2),
	(27, 553, 0.5502570068202104, 276, 790, 1, 2),
	(27, 554, -0.49969970405275277, 276, 799, 1129, 2),
	(27, 555, 0.5502570068202104, 277, 125, 1, 2),
	(27, 556, -0.49969970405275277, 277, 126, 1339, 2),
	(27, 557, 0.5502570068202104, 278, 491, 1, 2),
	(27, 558, -0.49969970405275277, 278, 508, 79, 2),
	(27, 559, 0.5502570068202104, 279, 509, 1, 2),
	(27, 560, -0.49969970405275277, 279, 519, 1367, 2),
	(27, 561, 0.5502570068202104, 280, 1461, 1, 2),
	(27, 562, -0.49969970405275277, 280, 1491, 1465, 2),
	(27, 563, 0.5502570068202104, 281, 1056, 1, 2),
	(27, 564, -0.49969970405275277, 281, 1076, 415, 2),
	(27, 565, 0.5502570068202104, 282, 1340, 1, 2),
	(27, 566, -0.49969970405275277, 282, 1347, 1073, 2),
	(27, 567, 0.5502570068202104, 283, 1407, 1, 2),
	(27, 568, -0.49969970405275277, 283, 1419, 611, 2),
	(27, 569, 0.5502570068202104, 284, 997, 1, 2),
	(27, 570, -0.49969970405275277, 284, 1021, 1381, 2),
	(27, 571, 0.5502570068202104, 285, 412, 1, 2),
	(27, 572, -0.49969970405275277, 285, 414, 177, 2),
	(27, 573, 0.5502570068202104, 286, 501, 1, 2),
	(27, 574, -0.49969970405275277, 286, 517, 289, 2),
	(27, 575, 0.5502570068202104, 287, 1405, 1, 2),
	(27, 576, -0.49969970405275277, 287, 1413, 261, 2),
	(27, 577, 0.5502570068202104, 288, 688, 1, 2),
	(27, 578, -0.49969970405275277, 288, 689, 961, 2),
	(27, 579, 0.5502570068202104, 289, 511, 1, 2),
	(27, 580, -0.49969970405275277, 289, 519, 527, 2),
	(27, 581, 0.5502570068202104, 290, 292, 1, 2),
	(27, 582, -0.49969970405275277, 290, 340, 1241, 2),
	(27, 583, 0.5502570068202104, 291, 199, 1, 2),
	(27, 584, -0.49969970405275277, 291, 204, 821, 2),
	(27, 585, 0.5502570068202104, 292, 365, 1, 2),
	(27, 586, -0.49969970405275277, 292, 387, 457, 2),
	(27, 587, 0.5502570068202104, 293, 1297, 1, 2),
	(27, 588, -0.49969970405275277, 293, 1319, 667, 2),
	(27, 589, 0.5502570068202104, 294, 654, 1, 2),
	(27, 590, -0.49969970405275277, 294, 669, 303, 2),
	(27, 591, 0.5502570068202104, 295, 216, 1, 2),
	(27, 592, -0.49969970405275277, 295, 235, 751, 2),
	(27, 593, 0.5502570068202104, 296, 816, 1, 2),
	(27, 594, -0.49969970405275277, 296, 825, 107, 2),
	(27, 595, 0.5502570068202104, 297, 1298, 1, 2),
	(27, 596, -0.49969970405275277, 297, 1302, 23, 2),
	(27, 597, 0.5502570068202104, 298, 1179, 1, 2),
	(27, 598, -0.49969970405275277, 298, 1189, 177, 2),
	(27, 599, 0.5502570068202104, 299, 1430, 1, 2),
	(27, 600, -0.49969970405275277, 299, 1433, 163, 2),
	(27, 601, 0.5502570068202104, 300, 1081, 1, 2),
	(27, 602, -0.49969970405275277, 300, 1083, 1283, 2),
	(27, 603, 0.5502570068202104, 301, 1416, 1, 2),
	(27, 604, -0.49969970405275277, 301, 1434, 1199, 2),
	(27, 605, 0.5502570068202104, 302, 268, 1, 2),
	(27, 606, -0.49969970405275277, 302, 283, 765, 2),
	(27, 607, 0.5502570068202104, 303, 215, 1, 2),
	(27, 608, -0.49969970405275277, 303, 216, 1339, 2),
	(27, 609, 0.5502570068202104, 304, 1004, 1, 2),
	(27, 610, -0.49969970405275277, 304, 1006, 849, 2),
	(27, 611, 0.5502570068202104, 305, 923, 1, 2),
	(27, 612, -0.49969970405275277, 305, 925, 1087, 2),
	(27, 613, 0.5502570068202104, 306, 1254, 1, 2),
	(27, 614, -0.49969970405275277, 306, 1261, 1045, 2),
	(27, 615, 0.5502570068202104, 307, 960, 1, 2),
	(27, 616, -0.49969970405275277, 307, 968, 1143, 2),
	(27, 617, 0.5502570068202104, 308, 100, 1, 2),
	(27, 618, -0.49969970405275277, 308, 120, 1297, 2),
	(27, 619, 0.5502570068202104, 309, 1150, 1, 2),
	(27, 620, -0.49969970405275277, 309, 1156, 1311, 2),
	(27, 621, 0.5502570068202104, 310, 252, 1, 2),
	(27, 622, -0.49969970405275277, 310, 253, 1115, 2),
	(27, 623, 0.5502570068202104, 311, 1448, 1, 2),
	(27, 624, -0.49969970405275277, 311, 1450, 555, 2),
	(27, 625, 0.5502570068202104, 312, 218, 1, 2),
	(27, 626, -0.49969970405275277, 312, 225, 975, 2),
	(27, 627, 0.5502570068202104, 313, 643, 1, 2),
	(27, 628, -0.49969970405275277, 313, 644, 1451, 2),
	(27, 629, 0.5502570068202104, 314, 360, 1, 2),
	(27, 630, -0.49969970405275277, 314, 383, 499, 2),
	(27, 631, 0.5502570068202104, 315, 86, 1, 2),
	(27, 632, -0.49969970405275277, 315, 107, 891, 2),
	(27, 633, 0.5502570068202104, 316, 1222, 1, 2),
	(27, 634, -0.49969970405275277, 316, 1267, 1423, 2),
	(27, 635, 0.5502570068202104, 317, 800, 1, 2),
	(27, 636, -0.49969970405275277, 317, 803, 191, 2),
	(27, 637, 0.5502570068202104, 318, 1217, 1, 2),
	(27, 638, -0.49969970405275277, 318, 1233, 331, 2),
	(27, 639, 0.5502570068202104, 319, 1077, 1, 2),
	(27, 640, -0.49969970405275277, 319, 1082, 1185, 2),
	(27, 641, 0.5502570068202104, 320, 1486, 1, 2),
	(27, 642, -0.49969970405275277, 320, 1493, 37, 2),
	(27, 643, 0.5502570068202104, 321, 549, 1, 2),
	(27, 644, -0.49969970405275277, 321, 551, 163, 2),
	(27, 645, 0.5502570068202104, 322, 166, 1, 2),
	(27, 646, -0.49969970405275277, 322, 175, 1129, 2),
	(27, 647, 0.5502570068202104, 323, 345, 1, 2),
	(27, 648, -0.49969970405275277, 323, 382, 947, 2),
	(27, 649, 0.5502570068202104, 324, 619, 1, 2),
	(27, 650, -0.49969970405275277, 324, 626, 1367, 2),
	(27, 651, 0.5502570068202104, 325, 1080, 1, 2),
	(27, 652, -0.49969970405275277, 325, 1098, 653, 2),
	(27, 653, 0.5502570068202104, 326, 84, 1, 2),
	(27, 654, -0.49969970405275277, 326, 104, 1367, 2),
	(27, 655, 0.5502570068202104, 327, 354, 1, 2),
	(27, 656, -0.49969970405275277, 327, 357, 1157, 2),
	(27, 657, 0.5502570068202104, 328, 33, 1, 2),
	(27, 658, -0.49969970405275277, 328, 73, 1185, 2),
	(27, 659, 0.5502570068202104, 329, 1157, 1, 2),
	(27, 660, -0.49969970405275277, 329, 1166, 779, 2),
	(27, 661, 0.5502570068202104, 330, 462, 1, 2),
	(27, 662, -0.49969970405275277, 330, 467, 975, 2),
	(27, 663, 0.5502570068202104, 331, 1190, 1, 2),
	(27, 664, -0.49969970405275277, 331, 1248, 653, 2),
	(27, 665, 0.5502570068202104, 332, 621, 1, 2),
	(27, 666, -0.49969970405275277, 332, 637, 1031, 2),
	(27, 667, 0.5502570068202104, 333, 523, 1, 2),
	(27, 668, -0.49969970405275277, 333, 543, 597, 2),
	(27, 669, 0.5502570068202104, 334, 1363, 1, 2),
	(27, 670, -0.49969970405275277, 334, 1375, 373, 2),
	(27, 671, 0.5502570068202104, 335, 331, 1, 2),
	(27, 672, -0.49969970405275277, 335, 332, 1493, 2),
	(27, 673, 0.5502570068202104, 336, 1041, 1, 2),
	(27, 674, -0.49969970405275277, 336, 1057, 471, 2),
	(27, 675, 0.5502570068202104, 337, 916, 1, 2),
	(27, 676, -0.49969970405275277, 337, 934, 933, 2),
	(27, 677, 0.5502570068202104, 338, 90, 1, 2),
	(27, 678, -0.49969970405275277, 338, 91, 961, 2),
	(27, 679, 0.5502570068202104, 339, 1025, 1, 2),
	(27, 680, -0.49969970405275277, 339, 1053, 1003, 2),
	(27, 681, 0.5502570068202104, 340, 1225, 1, 2),
	(27, 682, -0.49969970405275277, 340, 1251, 93, 2),
	(27, 683, 0.5502570068202104, 341, 529, 1, 2),
	(27, 684, -0.49969970405275277, 341, 546, 849, 2),
	(27, 685, 0.5502570068202104, 342, 970, 1, 2),
	(27, 686, -0.49969970405275277, 342, 994, 891, 2),
	(27, 687, 0.5502570068202104, 343, 329, 1, 2),
	(27, 688, -0.49969970405275277, 343, 334, 261, 2),
	(27, 689, 0.5502570068202104, 344, 1131, 1, 2),
	(27, 690, -0.49969970405275277, 344, 1148, 681, 2),
	(27, 691, 0.5502570068202104, 345, 470, 1, 2),
	(27, 692, -0.49969970405275277, 345, 492, 1395, 2),
	(27, 693, 0.5502570068202104, 346, 1417, 1, 2),
	(27, 694, -0.49969970405275277, 346, 1421, 177, 2),
	(27, 695, 0.5502570068202104, 347, 142, 1, 2),
	(27, 696, -0.49969970405275277, 347, 158, 93, 2),
	(27, 697, 0.5502570068202104, 348, 577, 1, 2),
	(27, 698, -0.49969970405275277, 348, 598, 1479, 2),
	(27, 699, 0.5502570068202104, 349, 139, 1, 2),
	(27, 700, -0.49969970405275277, 349, 147, 9, 2),
	(27, 701, 0.5502570068202104, 350, 1296, 1, 2),
	(27, 702, -0.49969970405275277, 350, 1298, 1171, 2),
	(27, 703, 0.5502570068202104, 351, 980, 1, 2),
	(27, 704, -0.49969970405275277, 351, 990, 429, 2),
	(27, 705, 0.5502570068202104, 352, 733, 1, 2),
	(27, 706, -0.49969970405275277, 352, 739, 1479, 2),
	(27, 707, 0.5502570068202104, 353, 723, 1, 2),
	(27, 708, -0.49969970405275277, 353, 731, 303, 2),
	(27, 709, 0.5502570068202104, 354, 1337, 1, 2),
	(27, 710, -0.49969970405275277, 354, 1355, 1227, 2),
	(27, 711, 0.5502570068202104, 355, 403, 1, 2),
	(27, 712, -0.49969970405275277, 355, 419, 1283, 2),
	(27, 713, 0.5502570068202104, 356, 505, 1, 2),
	(27, 714, -0.49969970405275277, 356, 518, 485, 2),
	(27, 715, 0.5502570068202104, 357, 881, 1, 2),
	(27, 716, -0.49969970405275277, 357, 886, 695, 2),
	(27, 717, 0.5502570068202104, 358, 1338, 1, 2),
	(27, 718, -0.49969970405275277, 358, 1344, 765, 2),
	(27, 719, 0.5502570068202104, 359, 989, 1, 2),
	(27, 720, -0.49969970405275277, 359, 998, 1381, 2),
	(27, 721, 0.5502570068202104, 360, 388, 1, 2),
	(27, 722, -0.49969970405275277, 360, 394, 317, 2),
	(27, 723, 0.5502570068202104, 361, 261, 1, 2),
	(27, 724, -0.49969970405275277, 361, 275, 359, 2),
	(27, 725, 0.5502570068202104, 362, 752, 1, 2),
	(27, 726, -0.49969970405275277, 362, 759, 1157, 2),
	(27, 727, 0.5502570068202104, 363, 1129, 1, 2),
	(27, 728, -0.49969970405275277, 363, 1150, 1423, 2),
	(27, 729, 0.5502570068202104, 364, 1459, 1, 2),
	(27, 730, -0.49969970405275277, 364, 1460, 1213, 2),
	(27, 731, 0.5502570068202104, 365, 1487, 1, 2),
	(27, 732, -0.49969970405275277, 365, 1490, 1045, 2),
	(27, 733, 0.5502570068202104, 366, 1388, 1, 2),
	(27, 734, -0.49969970405275277, 366, 1389, 877, 2),
	(27, 735, 0.5502570068202104, 367, 550, 1, 2),
	(27, 736, -0.49969970405275277, 367, 555, 1451, 2),
	(27, 737, 0.5502570068202104, 368, 1371, 1, 2),
	(27, 738, -0.49969970405275277, 368, 1379, 1465, 2),
	(27, 739, 0.5502570068202104, 369, 633, 1, 2),
	(27, 740, -0.49969970405275277, 369, 638, 1157, 2),
	(27, 741, 0.5502570068202104, 370, 1200, 1, 2),
	(27, 742, -0.49969970405275277, 370, 1201, 415, 2),
	(27, 743, 0.5502570068202104, 371, 48, 1, 2),
	(27, 744, -0.49969970405275277, 371, 63, 723, 2),
	(27, 745, 0.5502570068202104, 372, 1169, 1, 2),
	(27, 746, -0.49969970405275277, 372, 1173, 373, 2),
	(27, 747, 0.5502570068202104, 373, 831, 1, 2),
	(27, 748, -0.49969970405275277, 373, 841, 639, 2),
	(27, 749, 0.5502570068202104, 374, 1155, 1, 2),
	(27, 750, -0.49969970405275277, 374, 1165, 401, 2),
	(27, 751, 0.5502570068202104, 375, 1435, 1, 2),
	(27, 752, -0.49969970405275277, 375, 1440, 499, 2),
	(27, 753, 0.5502570068202104, 376, 1316, 1, 2),
	(27, 754, -0.49969970405275277, 376, 1331, 555, 2),
	(27, 755, 0.5502570068202104, 377, 1136, 1, 2),
	(27, 756, -0.49969970405275277, 377, 1150, 1311, 2),
	(27, 757, 0.5502570068202104, 378, 672, 1, 2),
	(27, 758, -0.49969970405275277, 378, 678, 1101, 2),
	(27, 759, 0.5502570068202104, 379, 1190, 1, 2),
	(27, 760, -0.49969970405275277, 379, 1197, 933, 2),
	(27, 761, 0.5502570068202104, 380, 983, 1, 2),
	(27, 762, -0.49969970405275277, 380, 993, 1143, 2),
	(27, 763, 0.5502570068202104, 381, 336, 1, 2),
	(27, 764, -0.49969970405275277, 381, 348, 1493, 2),
	(27, 765, 0.5502570068202104, 382, 205, 1, 2),
	(27, 766, -0.49969970405275277, 382, 207, 653, 2),
	(27, 767, 0.5502570068202104, 383, 656, 1, 2),
	(27, 768, -0.49969970405275277, 383, 665, 401, 2),
	(27, 769, 0.5502570068202104, 384, 359, 1, 2),
	(27, 770, -0.49969970405275277, 384, 360, 359, 2),
	(27, 771, 0.5502570068202104, 385, 150, 1, 2),
	(27, 772, -0.49969970405275277, 385, 155, 863, 2),
	(27, 773, 0.5502570068202104, 386, 1397, 1, 2),
	(27, 774, -0.49969970405275277, 386, 1398, 23, 2),
	(27, 775, 0.5502570068202104, 387, 382, 1, 2),
	(27, 776, -0.49969970405275277, 387, 385, 1129, 2),
	(27, 777, 0.5502570068202104, 388, 585, 1, 2),
	(27, 778, -0.49969970405275277, 388, 602, 933, 2),
	(27, 779, 0.5502570068202104, 389, 744, 1, 2),
	(27, 780, -0.49969970405275277, 389, 750, 1003, 2),
	(27, 781, 0.5502570068202104, 390, 1193, 1, 2),
	(27, 782, -0.49969970405275277, 390, 1241, 51, 2),
	(27, 783, 0.5502570068202104, 391, 52, 1, 2),
	(27, 784, -0.49969970405275277, 391, 66, 1227, 2),
	(27, 785, 0.5502570068202104, 392, 458, 1, 2),
	(27, 786, -0.49969970405275277, 392, 480, 541, 2),
	(27, 787, 0.5502570068202104, 393, 513, 1, 2),
	(27, 788, -0.49969970405275277, 393, 526, 121, 2),
	(27, 789, 0.5502570068202104, 394, 1376, 1, 2),
	(27, 790, -0.49969970405275277, 394, 1378, 135, 2),
	(27, 791, 0.5502570068202104, 395, 37, 1, 2),
	(27, 792, -0.49969970405275277, 395, 55, 1311, 2),
	(27, 793, 0.5502570068202104, 396, 94, 1, 2),
	(27, 794, -0.49969970405275277, 396, 100, 625, 2),
	(27, 795, 0.5502570068202104, 397, 365, 1, 2),
	(27, 796, -0.49969970405275277, 397, 370, 821, 2),
	(27, 797, 0.5502570068202104, 398, 974, 1, 2),
	(27, 798, -0.49969970405275277, 398, 1032, 723, 2),
	(27, 799, 0.5502570068202104, 399, 1488, 1, 2),
	(27, 800, -0.49969970405275277, 399, 1495, 247, 2),
	(27, 801, 0.5502570068202104, 400, 5, 1, 2),
	(27, 802, -0.49969970405275277, 400, 9, 597, 2),
	(27, 803, 0.5502570068202104, 401, 143, 1, 2),
	(27, 804, -0.49969970405275277, 401, 151, 597, 2),
	(27, 805, 0.5502570068202104, 402, 873, 1, 2),
	(27, 806, -0.49969970405275277, 402, 875, 779, 2),
	(27, 807, 0.5502570068202104, 403, 1156, 1, 2),
	(27, 808, -0.49969970405275277, 403, 1157, 1493, 2),
	(27, 809, 0.5502570068202104, 404, 859, 1, 2),
	(27, 810, -0.49969970405275277, 404, 899, 401, 2),
	(27, 811, 0.5502570068202104, 405, 848, 1, 2),
	(27, 812, -0.49969970405275277, 405, 851, 9, 2),
	(27, 813, 0.5502570068202104, 406, 118, 1, 2),
	(27, 814, -0.49969970405275277, 406, 119, 163, 2),
	(27, 815, 0.5502570068202104, 407, 419, 1, 2),
	(27, 816, -0.49969970405275277, 407, 433, 709, 2),
	(27, 817, 0.5502570068202104, 408, 1027, 1, 2),
	(27, 818, -0.49969970405275277, 408, 1044, 1493, 2),
	(27, 819, 0.5502570068202104, 409, 499, 1, 2),
	(27, 820, -0.49969970405275277, 409, 535, 1045, 2),
	(27, 821, 0.5502570068202104, 410, 31, 1, 2),
	(27, 822, -0.49969970405275277, 410, 41, 247, 2),
	(27, 823, 0.5502570068202104, 411, 198, 1, 2),
	(27, 824, -0.49969970405275277, 411, 219, 1059, 2),
	(27, 825, 0.5502570068202104, 412, 1358, 1, 2),
	(27, 826, -0.49969970405275277, 412, 1382, 163, 2),
	(27, 827, 0.5502570068202104, 413, 1190, 1, 2),
	(27, 828, -0.49969970405275277, 413, 1229, 331, 2),
	(27, 829, 0.5502570068202104, 414, 195, 1, 2),
	(27, 830, -0.49969970405275277, 414, 217, 1409, 2),
	(27, 831, 0.5502570068202104, 415, 766, 1, 2),
	(27, 832, -0.49969970405275277, 415, 779, 9, 2),
	(27, 833, 0.5502570068202104, 416, 1318, 1, 2),
	(27, 834, -0.49969970405275277, 416, 1330, 415, 2),
	(27, 835, 0.5502570068202104, 417, 837, 1, 2),
	(27, 836, -0.49969970405275277, 417, 861, 947, 2),
	(27, 837, 0.5502570068202104, 418, 615, 1, 2),
	(27, 838, -0.49969970405275277, 418, 655, 1115, 2),
	(27, 839, 0.5502570068202104, 419, 313, 1, 2),
	(27, 840, -0.49969970405275277, 419, 332, 541, 2),
	(27, 841, 0.5502570068202104, 420, 1299, 1, 2),
	(27, 842, -0.49969970405275277, 420, 1308, 1297, 2),
	(27, 843, 0.5502570068202104, 421, 411, 1, 2),
	(27, 844, -0.49969970405275277, 421, 419, 961, 2),
	(27, 845, 0.5502570068202104, 422, 1381, 1, 2),
	(27, 846, -0.49969970405275277, 422, 1428, 359, 2),
	(27, 847, 0.5502570068202104, 423, 1003, 1, 2),
	(27, 848, -0.49969970405275277, 423, 1004, 947, 2),
	(27, 849, 0.5502570068202104, 424, 1339, 1, 2),
	(27, 850, -0.49969970405275277, 424, 1367, 93, 2),
	(27, 851, 0.5502570068202104, 425, 201, 1, 2),
	(27, 852, -0.49969970405275277, 425, 213, 1269, 2),
	(27, 853, 0.5502570068202104, 426, 1028, 1, 2),
	(27, 854, -0.49969970405275277, 426, 1080, 1423, 2),
	(27, 855, 0.5502570068202104, 427, 223, 1, 2),
	(27, 856, -0.49969970405275277, 427, 248, 303, 2),
	(27, 857, 0.5502570068202104, 428, 1317, 1, 2),
	(27, 858, -0.49969970405275277, 428, 1323, 597, 2),
	(27, 859, 0.5502570068202104, 429, 204, 1, 2),
	(27, 860, -0.49969970405275277, 429, 213, 121, 2),
	(27, 861, 0.5502570068202104, 430, 371, 1, 2),
	(27, 862, -0.49969970405275277, 430, 394, 975, 2),
	(27, 863, 0.5502570068202104, 431, 962, 1, 2),
	(27, 864, -0.49969970405275277, 431, 1029, 1073, 2),
	(27, 865, 0.5502570068202104, 432, 1377, 1, 2),
	(27, 866, -0.49969970405275277, 432, 1400, 471, 2),
	(27, 867, 0.5502570068202104, 433, 447, 1, 2),
	(27, 868, -0.49969970405275277, 433, 468, 1115, 2),
	(27, 869, 0.5502570068202104, 434, 1143, 1, 2),
	(27, 870, -0.49969970405275277, 434, 1147, 793, 2),
	(27, 871, 0.5502570068202104, 435, 1211, 1, 2),
	(27, 872, -0.49969970405275277, 435, 1241, 555, 2),
	(27, 873, 0.5502570068202104, 436, 188, 1, 2),
	(27, 874, -0.49969970405275277, 436, 201, 1451, 2),
	(27, 875, 0.5502570068202104, 437, 1078, 1, 2),
	(27, 876, -0.49969970405275277, 437, 1081, 1199, 2),
	(27, 877, 0.5502570068202104, 438, 1110, 1, 2),
	(27, 878, -0.49969970405275277, 438, 1164, 989, 2),
	(27, 879, 0.5502570068202104, 439, 864, 1, 2),
	(27, 880, -0.49969970405275277, 439, 890, 415, 2),
	(27, 881, 0.5502570068202104, 440, 1030, 1, 2),
	(27, 882, -0.49969970405275277, 440, 1034, 737, 2),
	(27, 883, 0.5502570068202104, 441, 215, 1, 2),
	(27, 884, -0.49969970405275277, 441, 222, 37, 2),
	(27, 885, 0.5502570068202104, 442, 27, 1, 2),
	(27, 886, -0.49969970405275277, 442, 28, 499, 2),
	(27, 887, 0.5502570068202104, 443, 339, 1, 2),
	(27, 888, -0.49969970405275277, 443, 360, 205, 2),
	(27, 889, 0.5502570068202104, 444, 15, 1, 2),
	(27, 890, -0.49969970405275277, 444, 17, 415, 2),
	(27, 891, 0.5502570068202104, 445, 790, 1, 2),
	(27, 892, -0.49969970405275277, 445, 811, 163, 2),
	(27, 893, 0.5502570068202104, 446, 463, 1, 2),
	(27, 894, -0.49969970405275277, 446, 464, 429, 2),
	(27, 895, 0.5502570068202104, 447, 347, 1, 2),
	(27, 896, -0.49969970405275277, 447, 368, 1381, 2),
	(27, 897, 0.5502570068202104, 448, 606, 1, 2),
	(27, 898, -0.49969970405275277, 448, 608, 569, 2),
	(27, 899, 0.5502570068202104, 449, 1377, 1, 2),
	(27, 900, -0.49969970405275277, 449, 1380, 443, 2),
	(27, 901, 0.5502570068202104, 450, 158, 1, 2),
	(27, 902, -0.49969970405275277, 450, 162, 569, 2),
	(27, 903, 0.5502570068202104, 451, 681, 1, 2),
	(27, 904, -0.49969970405275277, 451, 686, 1479, 2),
	(27, 905, 0.5502570068202104, 452, 1408, 1, 2),
	(27, 906, -0.49969970405275277, 452, 1418, 1143, 2),
	(27, 907, 0.5502570068202104, 453, 795, 1, 2),
	(27, 908, -0.49969970405275277, 453, 831, 429, 2),
	(27, 909, 0.5502570068202104, 454, 227, 1, 2),
	(27, 910, -0.49969970405275277, 454, 295, 1073, 2),
	(27, 911, 0.5502570068202104, 455, 1278, 1, 2),
	(27, 912, -0.49969970405275277, 455, 1291, 1409, 2),
	(27, 913, 0.5502570068202104, 456, 149, 1, 2),
	(27, 914, -0.49969970405275277, 456, 156, 919, 2),
	(27, 915, 0.5502570068202104, 457, 1370, 1, 2),
	(27, 916, -0.49969970405275277, 457, 1387, 1437, 2),
	(27, 917, 0.5502570068202104, 458, 32, 1, 2),
	(27, 918, -0.49969970405275277, 458, 45, 597, 2),
	(27, 919, 0.5502570068202104, 459, 1110, 1, 2),
	(27, 920, -0.49969970405275277, 459, 1115, 583, 2),
	(27, 921, 0.5502570068202104, 460, 1293, 1, 2),
	(27, 922, -0.49969970405275277, 460, 1310, 639, 2),
	(27, 923, 0.5502570068202104, 461, 686, 1, 2),
	(27, 924, -0.49969970405275277, 461, 692, 149, 2),
	(27, 925, 0.5502570068202104, 462, 1014, 1, 2),
	(27, 926, -0.49969970405275277, 462, 1019, 121, 2),
	(27, 927, 0.5502570068202104, 463, 1214, 1, 2),
	(27, 928, -0.49969970405275277, 463, 1219, 723, 2),
	(27, 929, 0.5502570068202104, 464, 1451, 1, 2),
	(27, 930, -0.49969970405275277, 464, 1461, 37, 2),
	(27, 931, 0.5502570068202104, 465, 583, 1, 2),
	(27, 932, -0.49969970405275277, 465, 615, 485, 2),
	(27, 933, 0.5502570068202104, 466, 1279, 1, 2),
	(27, 934, -0.49969970405275277, 466, 1292, 1479, 2),
	(27, 935, 0.5502570068202104, 467, 911, 1, 2),
	(27, 936, -0.49969970405275277, 467, 974, 793, 2),
	(27, 937, 0.5502570068202104, 468, 118, 1, 2),
	(27, 938, -0.49969970405275277, 468, 125, 527, 2),
	(27, 939, 0.5502570068202104, 469, 988, 1, 2),
	(27, 940, -0.49969970405275277, 469, 997, 1269, 2),
	(27, 941, 0.5502570068202104, 470, 1163, 1, 2),
	(27, 942, -0.49969970405275277, 470, 1183, 1241, 2),
	(27, 943, 0.5502570068202104, 471, 499, 1, 2),
	(27, 944, -0.49969970405275277, 471, 539, 737, 2),
	(27, 945, 0.5502570068202104, 472, 1344, 1, 2),
	(27, 946, -0.49969970405275277, 472, 1352, 1367, 2),
	(27, 947, 0.5502570068202104, 473, 967, 1, 2),
	(27, 948, -0.49969970405275277, 473, 970, 1465, 2),
	(27, 949, 0.5502570068202104, 474, 1238, 1, 2),
	(27, 950, -0.49969970405275277, 474, 1242, 555, 2),
	(27, 951, 0.5502570068202104, 475, 779, 1, 2),
	(27, 952, -0.49969970405275277, 475, 810, 989, 2),
	(27, 953, 0.5502570068202104, 476, 309, 1, 2),
	(27, 954, -0.49969970405275277, 476, 354, 1367, 2),
	(27, 955, 0.5502570068202104, 477, 720, 1, 2),
	(27, 956, -0.49969970405275277, 477, 727, 471, 2),
	(27, 957, 0.5502570068202104, 478, 406, 1, 2),
	(27, 958, -0.49969970405275277, 478, 408, 1185, 2),
	(27, 959, 0.5502570068202104, 479, 1453, 1, 2),
	(27, 960, -0.49969970405275277, 479, 1457, 975, 2),
	(27, 961, 0.5502570068202104, 480, 829, 1, 2),
	(27, 962, -0.49969970405275277, 480, 857, 1395, 2),
	(27, 963, 0.5502570068202104, 481, 862, 1, 2),
	(27, 964, -0.49969970405275277, 481, 865, 1353, 2),
	(27, 965, 0.5502570068202104, 482, 493, 1, 2),
	(27, 966, -0.49969970405275277, 482, 515, 1199, 2),
	(27, 967, 0.5502570068202104, 483, 585, 1, 2),
	(27, 968, -0.49969970405275277, 483, 587, 107, 2),
	(27, 969, 0.5502570068202104, 484, 830, 1, 2),
	(27, 970, -0.49969970405275277, 484, 861, 807, 2),
	(27, 971, 0.5502570068202104, 485, 920, 1, 2),
	(27, 972, -0.49969970405275277, 485, 924, 37, 2),
	(27, 973, 0.5502570068202104, 486, 1205, 1, 2),
	(27, 974, -0.49969970405275277, 486, 1217, 1409, 2),
	(27, 975, 0.5502570068202104, 487, 49, 1, 2),
	(27, 976, -0.49969970405275277, 487, 54, 919, 2),
	(27, 977, 0.5502570068202104, 488, 701, 1, 2),
	(27, 978, -0.49969970405275277, 488, 702, 611, 2),
	(27, 979, 0.5502570068202104, 489, 323, 1, 2),
	(27, 980, -0.49969970405275277, 489, 351, 1087, 2),
	(27, 981, 0.5502570068202104, 490, 742, 1, 2),
	(27, 982, -0.49969970405275277, 490, 750, 1031, 2),
	(27, 983, 0.5502570068202104, 491, 1416, 1, 2),
	(27, 984, -0.49969970405275277, 491, 1426, 1269, 2),
	(27, 985, 0.5502570068202104, 492, 912, 1, 2),
	(27, 986, -0.49969970405275277, 492, 930, 1423, 2),
	(27, 987, 0.5502570068202104, 493, 898, 1, 2),
	(27, 988, -0.49969970405275277, 493, 949, 933, 2),
	(27, 989, 0.5502570068202104, 494, 574, 1, 2),
	(27, 990, -0.49969970405275277, 494, 599, 933, 2),
	(27, 991, 0.5502570068202104, 495, 622, 1, 2),
	(27, 992, -0.49969970405275277, 495, 623, 205, 2),
	(27, 993, 0.5502570068202104, 496, 916, 1, 2),
	(27, 994, -0.49969970405275277, 496, 930, 723, 2),
	(27, 995, 0.5502570068202104, 497, 713, 1, 2),
	(27, 996, -0.49969970405275277, 497, 714, 149, 2),
	(27, 997, 0.5502570068202104, 498, 593, 1, 2),
	(27, 998, -0.49969970405275277, 498, 601, 163, 2),
	(27, 999, 0.5502570068202104, 499, 916, 1, 2),
	(27, 1000, -0.49969970405275277, 499, 925, 429, 2),
	(27, 1001, 0.5502570068202104, 500, 1441, 1, 2),
	(27, 1002, -0.49969970405275277, 500, 1452, 23, 2),
	(27, 1003, 0.5502570068202104, 501, 64, 1, 2),
	(27, 1004, -0.49969970405275277, 501, 86, 779, 2),
	(27, 1005, 0.5502570068202104, 502, 552, 1, 2),
	(27, 1006, -0.49969970405275277, 502, 555, 835, 2),
	(27, 1007, 0.5502570068202104, 503, 1188, 1, 2),
	(27, 1008, -0.49969970405275277, 503, 1194, 373, 2),
	(27, 1009, 0.5502570068202104, 504, 470, 1, 2),
	(27, 1010, -0.49969970405275277, 504, 474, 905, 2),
	(27, 1011, 0.5502570068202104, 505, 1137, 1, 2),
	(27, 1012, -0.49969970405275277, 505, 1145, 975, 2),
	(27, 1013, 0.5502570068202104, 506, 1094, 1, 2),
	(27, 1014, -0.49969970405275277, 506, 1099, 1129, 2),
	(27, 1015, 0.5502570068202104, 507, 1095, 1, 2),
	(27, 1016, -0.49969970405275277, 507, 1097, 233, 2),
	(27, 1017, 0.5502570068202104, 508, 1001, 1, 2),
	(27, 1018, -0.49969970405275277, 508, 1010, 891, 2),
	(27, 1019, 0.5502570068202104, 509, 200, 1, 2),
	(27, 1020, -0.49969970405275277, 509, 239, 191, 2),
	(27, 1021, 0.5502570068202104, 510, 272, 1, 2),
	(27, 1022, -0.49969970405275277, 510, 314, 23, 2),
	(27, 1023, 0.5502570068202104, 511, 358, 1, 2),
	(27, 1024, -0.49969970405275277, 511, 359, 219, 2),
	(27, 1025, 0.5502570068202104, 512, 545, 1, 2),
	(27, 1026, -0.49969970405275277, 512, 556, 275, 2),
	(27, 1027, 0.5502570068202104, 513, 1360, 1, 2),
	(27, 1028, -0.49969970405275277, 513, 1379, 205, 2),
	(27, 1029, 0.5502570068202104, 514, 815, 1, 2),
	(27, 1030, -0.49969970405275277, 514, 823, 849, 2),
	(27, 1031, 0.5502570068202104, 515, 1095, 1, 2),
	(27, 1032, -0.49969970405275277, 515, 1096, 779, 2),
	(27, 1033, 0.5502570068202104, 516, 1334, 1, 2),
	(27, 1034, -0.49969970405275277, 516, 1339, 569, 2),
	(27, 1035, 0.5502570068202104, 517, 133, 1, 2),
	(27, 1036, -0.49969970405275277, 517, 151, 1101, 2),
	(27, 1037, 0.5502570068202104, 518, 104, 1, 2),
	(27, 1038, -0.49969970405275277, 518, 113, 1339, 2),
	(27, 1039, 0.5502570068202104, 519, 1356, 1, 2),
	(27, 1040, -0.49969970405275277, 519, 1363, 807, 2),
	(27, 1041, 0.5502570068202104, 520, 530, 1, 2),
	(27, 1042, -0.49969970405275277, 520, 584, 765, 2),
	(27, 1043, 0.5502570068202104, 521, 821, 1, 2),
	(27, 1044, -0.49969970405275277, 521, 824, 1171, 2),
	(27, 1045, 0.5502570068202104, 522, 1423, 1, 2),
	(27, 1046, -0.49969970405275277, 522, 1456, 331, 2),
	(27, 1047, 0.5502570068202104, 523, 378, 1, 2),
	(27, 1048, -0.49969970405275277, 523, 383, 1311, 2),
	(27, 1049, 0.5502570068202104, 524, 570, 1, 2),
	(27, 1050, -0.49969970405275277, 524, 580, 653, 2),
	(27, 1051, 0.5502570068202104, 525, 983, 1, 2),
	(27, 1052, -0.49969970405275277, 525, 987, 891, 2),
	(27, 1053, 0.5502570068202104, 526, 639, 1, 2),
	(27, 1054, -0.49969970405275277, 526, 640, 1045, 2),
	(27, 1055, 0.5502570068202104, 527, 1038, 1, 2),
	(27, 1056, -0.49969970405275277, 527, 1046, 289, 2),
	(27, 1057, 0.5502570068202104, 528, 663, 1, 2),
	(27, 1058, -0.49969970405275277, 528, 665, 527, 2),
	(27, 1059, 0.5502570068202104, 529, 87, 1, 2),
	(27, 1060, -0.49969970405275277, 529, 88, 1423, 2),
	(27, 1061, 0.5502570068202104, 530, 145, 1, 2),
	(27, 1062, -0.49969970405275277, 530, 165, 695, 2),
	(27, 1063, 0.5502570068202104, 531, 94, 1, 2),
	(27, 1064, -0.49969970405275277, 531, 100, 275, 2),
	(27, 1065, 0.5502570068202104, 532, 89, 1, 2),
	(27, 1066, -0.49969970405275277, 532, 121, 821, 2),
	(27, 1067, 0.5502570068202104, 533, 569, 1, 2),
	(27, 1068, -0.49969970405275277, 533, 570, 1213, 2),
	(27, 1069, 0.5502570068202104, 534, 814, 1, 2),
	(27, 1070, -0.49969970405275277, 534, 818, 1157, 2),
	(27, 1071, 0.5502570068202104, 535, 1467, 1, 2),
	(27, 1072, -0.49969970405275277, 535, 1482, 877, 2),
	(27, 1073, 0.5502570068202104, 536, 215, 1, 2),
	(27, 1074, -0.49969970405275277, 536, 219, 261, 2),
	(27, 1075, 0.5502570068202104, 537, 1395, 1, 2),
	(27, 1076, -0.49969970405275277, 537, 1399, 1185, 2),
	(27, 1077, 0.5502570068202104, 538, 1352, 1, 2),
	(27, 1078, -0.49969970405275277, 538, 1381, 23, 2),
	(27, 1079, 0.5502570068202104, 539, 248, 1, 2),
	(27, 1080, -0.49969970405275277, 539, 258, 1409, 2),
	(27, 1081, 0.5502570068202104, 540, 1190, 1, 2),
	(27, 1082, -0.49969970405275277, 540, 1200, 765, 2),
	(27, 1083, 0.5502570068202104, 541, 1424, 1, 2),
	(27, 1084, -0.49969970405275277, 541, 1449, 303, 2),
	(27, 1085, 0.5502570068202104, 542, 591, 1, 2),
	(27, 1086, -0.49969970405275277, 542, 603, 37, 2),
	(27, 1087, 0.5502570068202104, 543, 1282, 1, 2),
	(27, 1088, -0.49969970405275277, 543, 1286, 1045, 2),
	(27, 1089, 0.5502570068202104, 544, 1180, 1, 2),
	(27, 1090, -0.49969970405275277, 544, 1215, 1199, 2),
	(27, 1091, 0.5502570068202104, 545, 421, 1, 2),
	(27, 1092, -0.49969970405275277, 545, 443, 667, 2),
	(27, 1093, 0.5502570068202104, 546, 100, 1, 2),
	(27, 1094, -0.49969970405275277, 546, 120, 79, 2),
	(27, 1095, 0.5502570068202104, 547, 653, 1, 2),
	(27, 1096, -0.49969970405275277, 547, 699, 569, 2),
	(27, 1097, 0.5502570068202104, 548, 1351, 1, 2),
	(27, 1098, -0.49969970405275277, 548, 1354, 1409, 2),
	(27, 1099, 0.5502570068202104, 549, 979, 1, 2),
	(27, 1100, -0.49969970405275277, 549, 1000, 317, 2),
	(27, 1101, 0.5502570068202104, 550, 272, 1, 2),
	(27, 1102, -0.49969970405275277, 550, 284, 891, 2),
	(27, 1103, 0.5502570068202104, 551, 1343, 1, 2),
	(27, 1104, -0.49969970405275277, 551, 1349, 1297, 2),
	(27, 1105, 0.5502570068202104, 552, 1489, 1, 2),
	(27, 1106, -0.49969970405275277, 553, 6, 415, 2),
	(27, 1107, 0.5502570068202104, 553, 1051, 1, 2),
	(27, 1108, -0.49969970405275277, 553, 1085, 1017, 2),
	(27, 1109, 0.5502570068202104, 554, 825, 1, 2),
	(27, 1110, -0.49969970405275277, 554, 837, 247, 2),
	(27, 1111, 0.5502570068202104, 555, 1128, 1, 2),
	(27, 1112, -0.49969970405275277, 555, 1149, 695, 2),
	(27, 1113, 0.5502570068202104, 556, 398, 1, 2),
	(27, 1114, -0.49969970405275277, 556, 403, 471, 2),
	(27, 1115, 0.5502570068202104, 557, 611, 1, 2),
	(27, 1116, -0.49969970405275277, 557, 613, 933, 2),
	(27, 1117, 0.5502570068202104, 558, 783, 1, 2),
	(27, 1118, -0.49969970405275277, 558, 798, 401, 2),
	(27, 1119, 0.5502570068202104, 559, 361, 1, 2),
	(27, 1120, -0.49969970405275277, 559, 372, 1073, 2),
	(27, 1121, 0.5502570068202104, 560, 523, 1, 2),
	(27, 1122, -0.49969970405275277, 560, 541, 65, 2),
	(27, 1123, 0.5502570068202104, 561, 97, 1, 2),
	(27, 1124, -0.49969970405275277, 561, 106, 541, 2),
	(27, 1125, 0.5502570068202104, 562, 1463, 1, 2),
	(27, 1126, -0.49969970405275277, 562, 1468, 1437, 2),
	(27, 1127, 0.5502570068202104, 563, 352, 1, 2),
	(27, 1128, -0.49969970405275277, 563, 391, 135, 2),
	(27, 1129, 0.5502570068202104, 564, 1150, 1, 2),
	(27, 1130, -0.49969970405275277, 564, 1171, 555, 2),
	(27, 1131, 0.5502570068202104, 565, 1277, 1, 2),
	(27, 1132, -0.49969970405275277, 565, 1289, 401, 2),
	(27, 1133, 0.5502570068202104, 566, 1114, 1, 2),
	(27, 1134, -0.49969970405275277, 566, 1117, 387, 2),
	(27, 1135, 0.5502570068202104, 567, 1469, 1, 2),
	(27, 1136, -0.49969970405275277, 567, 1473, 79, 2),
	(27, 1137, 0.5502570068202104, 568, 189, 1, 2),
	(27, 1138, -0.49969970405275277, 568, 195, 639, 2),
	(27, 1139, 0.5502570068202104, 569, 1256, 1, 2),
	(27, 1140, -0.49969970405275277, 569, 1269, 653, 2),
	(27, 1141, 0.5502570068202104, 570, 1289, 1, 2),
	(27, 1142, -0.49969970405275277, 570, 1298, 345, 2),
	(27, 1143, 0.5502570068202104, 571, 1421, 1, 2),
	(27, 1144, -0.49969970405275277, 571, 1426, 1059, 2),
	(27, 1145, 0.5502570068202104, 572, 362, 1, 2),
	(27, 1146, -0.49969970405275277, 572, 363, 989, 2),
	(27, 1147, 0.5502570068202104, 573, 35, 1, 2),
	(27, 1148, -0.49969970405275277, 573, 46, 1311, 2),
	(27, 1149, 0.5502570068202104, 574, 856, 1, 2),
	(27, 1150, -0.49969970405275277, 574, 857, 121, 2),
	(27, 1151, 0.5502570068202104, 575, 349, 1, 2),
	(27, 1152, -0.49969970405275277, 575, 362, 149, 2),
	(27, 1153, 0.5502570068202104, 576, 668, 1, 2),
	(27, 1154, -0.49969970405275277, 576, 692, 1101, 2),
	(27, 1155, 0.5502570068202104, 577, 1404, 1, 2),
	(27, 1156, -0.49969970405275277, 577, 1424, 429, 2),
	(27, 1157, 0.5502570068202104, 578, 407, 1, 2),
	(27, 1158, -0.49969970405275277, 578, 408, 1073, 2),
	(27, 1159, 0.5502570068202104, 579, 435, 1, 2),
	(27, 1160, -0.49969970405275277, 579, 494, 23, 2),
	(27, 1161, 0.5502570068202104, 580, 956, 1, 2),
	(27, 1162, -0.49969970405275277, 580, 970, 1367, 2),
	(27, 1163, 0.5502570068202104, 581, 588, 1, 2),
	(27, 1164, -0.49969970405275277, 581, 604, 807, 2),
	(27, 1165, 0.5502570068202104, 582, 154, 1, 2),
	(27, 1166, -0.49969970405275277, 582, 203, 975, 2),
	(27, 1167, 0.5502570068202104, 583, 1102, 1, 2),
	(27, 1168, -0.49969970405275277, 583, 1109, 1297, 2),
	(27, 1169, 0.5502570068202104, 584, 592, 1, 2),
	(27, 1170, -0.49969970405275277, 584, 598, 919, 2),
	(27, 1171, 0.5502570068202104, 585, 1276, 1, 2),
	(27, 1172, -0.49969970405275277, 585, 1279, 149, 2),
	(27, 1173, 0.5502570068202104, 586, 100, 1, 2),
	(27, 1174, -0.49969970405275277, 586, 160, 1087, 2),
	(27, 1175, 0.5502570068202104, 587, 1154, 1, 2),
	(27, 1176, -0.49969970405275277, 587, 1155, 765, 2),
	(27, 1177, 0.5502570068202104, 588, 112, 1, 2),
	(27, 1178, -0.49969970405275277, 588, 118, 1269, 2),
	(27, 1179, 0.5502570068202104, 589, 779, 1, 2),
	(27, 1180, -0.49969970405275277, 589, 791, 443, 2),
	(27, 1181, 0.5502570068202104, 590, 664, 1, 2),
	(27, 1182, -0.49969970405275277, 590, 669, 961, 2),
	(27, 1183, 0.5502570068202104, 591, 1234, 1, 2),
	(27, 1184, -0.49969970405275277, 591, 1242, 779, 2),
	(27, 1185, 0.5502570068202104, 592, 1063, 1, 2),
	(27, 1186, -0.49969970405275277, 592, 1074, 1437, 2),
	(27, 1187, 0.5502570068202104, 593, 1021, 1, 2),
	(27, 1188, -0.49969970405275277, 593, 1022, 317, 2),
	(27, 1189, 0.5502570068202104, 594, 876, 1, 2),
	(27, 1190, -0.49969970405275277, 594, 879, 485, 2),
	(27, 1191, 0.5502570068202104, 595, 1349, 1, 2),
	(27, 1192, -0.49969970405275277, 595, 1358, 387, 2),
	(27, 1193, 0.5502570068202104, 596, 540, 1, 2),
	(27, 1194, -0.49969970405275277, 596, 548, 289, 2),
	(27, 1195, 0.5502570068202104, 597, 389, 1, 2),
	(27, 1196, -0.49969970405275277, 597, 395, 149, 2),
	(27, 1197, 0.5502570068202104, 598, 394, 1, 2),
	(27, 1198, -0.49969970405275277, 598, 398, 93, 2),
	(27, 1199, 0.5502570068202104, 599, 409, 1, 2),
	(27, 1200, -0.49969970405275277, 599, 415, 1451, 2),
	(27, 1201, 0.5502570068202104, 600, 861, 1, 2),
	(27, 1202, -0.49969970405275277, 600, 863, 415, 2),
	(27, 1203, 0.5502570068202104, 601, 1004, 1, 2),
	(27, 1204, -0.49969970405275277, 601, 1006, 1073, 2),
	(27, 1205, 0.5502570068202104, 602, 813, 1, 2),
	(27, 1206, -0.49969970405275277, 602, 814, 373, 2),
	(27, 1207, 0.5502570068202104, 603, 829, 1, 2),
	(27, 1208, -0.49969970405275277, 603, 830, 1451, 2),
	(27, 1209, 0.5502570068202104, 604, 1410, 1, 2),
	(27, 1210, -0.49969970405275277, 604, 1418, 569, 2),
	(27, 1211, 0.5502570068202104, 605, 791, 1, 2),
	(27, 1212, -0.49969970405275277, 605, 822, 555, 2),
	(27, 1213, 0.5502570068202104, 606, 153, 1, 2),
	(27, 1214, -0.49969970405275277, 606, 169, 1087, 2),
	(27, 1215, 0.5502570068202104, 607, 1150, 1, 2),
	(27, 1216, -0.49969970405275277, 607, 1151, 79, 2),
	(27, 1217, 0.5502570068202104, 608, 1261, 1, 2),
	(27, 1218, -0.49969970405275277, 608, 1265, 835, 2),
	(27, 1219, 0.5502570068202104, 609, 219, 1, 2),
	(27, 1220, -0.49969970405275277, 609, 258, 1423, 2),
	(27, 1221, 0.5502570068202104, 610, 273, 1, 2),
	(27, 1222, -0.49969970405275277, 610, 294, 583, 2),
	(27, 1223, 0.5502570068202104, 611, 1463, 1, 2),
	(27, 1224, -0.49969970405275277, 611, 1478, 877, 2),
	(27, 1225, 0.5502570068202104, 612, 90, 1, 2),
	(27, 1226, -0.49969970405275277, 612, 92, 1409, 2),
	(27, 1227, 0.5502570068202104, 613, 1037, 1, 2),
	(27, 1228, -0.49969970405275277, 613, 1042, 541, 2),
	(27, 1229, 0.5502570068202104, 614, 941, 1, 2),
	(27, 1230, -0.49969970405275277, 614, 946, 1087, 2),
	(27, 1231, 0.5502570068202104, 615, 647, 1, 2),
	(27, 1232, -0.49969970405275277, 615, 656, 401, 2),
	(27, 1233, 0.5502570068202104, 616, 1378, 1, 2),
	(27, 1234, -0.49969970405275277, 616, 1384, 667, 2),
	(27, 1235, 0.5502570068202104, 617, 1422, 1, 2),
	(27, 1236, -0.49969970405275277, 617, 1437, 457, 2),
	(27, 1237, 0.5502570068202104, 618, 247, 1, 2),
	(27, 1238, -0.49969970405275277, 618, 275, 597, 2),
	(27, 1239, 0.5502570068202104, 619, 396, 1, 2),
	(27, 1240, -0.49969970405275277, 619, 428, 233, 2),
	(27, 1241, 0.5502570068202104, 620, 135, 1, 2),
	(27, 1242, -0.49969970405275277, 620, 138, 289, 2),
	(27, 1243, 0.5502570068202104, 621, 398, 1, 2),
	(27, 1244, -0.49969970405275277, 621, 437, 1003, 2),
	(27, 1245, 0.5502570068202104, 622, 452, 1, 2),
	(27, 1246, -0.49969970405275277, 622, 469, 877, 2),
	(27, 1247, 0.5502570068202104, 623, 1121, 1, 2),
	(27, 1248, -0.49969970405275277, 623, 1136, 1185, 2),
	(27, 1249, 0.5502570068202104, 624, 344, 1, 2),
	(27, 1250, -0.49969970405275277, 624, 352, 191, 2),
	(27, 1251, 0.5502570068202104, 625, 1235, 1, 2),
	(27, 1252, -0.49969970405275277, 625, 1247, 933, 2);
INSERT INTO perceptron.updates VALUES
	(27, 1253, 0.5502570068202104, 626, 345, 1, 2),
	(27, 1254, -0.49969970405275277, 626, 356, 1465, 2),
	(27, 1255, 0.5502570068202104, 627, 97, 1, 2),
	(27, 1256, -0.49969970405275277, 627, 103, 1227, 2),
	(27, 1257, 0.5502570068202104, 628, 283, 1, 2),
	(27, 1258, -0.49969970405275277, 628, 296, 1325, 2),
	(27, 1259, 0.5502570068202104, 629, 673, 1, 2),
	(27, 1260, -0.49969970405275277, 629, 686, 317, 2),
	(27, 1261, 0.5502570068202104, 630, 937, 1, 2),
	(27, 1262, -0.49969970405275277, 630, 960, 373, 2),
	(27, 1263, 0.5502570068202104, 631, 279, 1, 2),
	(27, 1264, -0.49969970405275277, 631, 307, 597, 2),
	(27, 1265, 0.5502570068202104, 632, 595, 1, 2),
	(27, 1266, -0.49969970405275277, 632, 614, 541, 2),
	(27, 1267, 0.5502570068202104, 633, 156, 1, 2),
	(27, 1268, -0.49969970405275277, 633, 160, 1087, 2),
	(27, 1269, 0.5502570068202104, 634, 1294, 1, 2),
	(27, 1270, -0.49969970405275277, 634, 1308, 569, 2),
	(27, 1271, 0.5502570068202104, 635, 739, 1, 2),
	(27, 1272, -0.49969970405275277, 635, 741, 1213, 2),
	(27, 1273, 0.5502570068202104, 636, 242, 1, 2),
	(27, 1274, -0.49969970405275277, 636, 311, 1367, 2),
	(27, 1275, 0.5502570068202104, 637, 180, 1, 2),
	(27, 1276, -0.49969970405275277, 637, 193, 513, 2),
	(27, 1277, 0.5502570068202104, 638, 1086, 1, 2),
	(27, 1278, -0.49969970405275277, 638, 1110, 443, 2),
	(27, 1279, 0.5502570068202104, 639, 1104, 1, 2),
	(27, 1280, -0.49969970405275277, 639, 1106, 275, 2),
	(27, 1281, 0.5502570068202104, 640, 76, 1, 2),
	(27, 1282, -0.49969970405275277, 640, 78, 177, 2),
	(27, 1283, 0.5502570068202104, 641, 783, 1, 2),
	(27, 1284, -0.49969970405275277, 641, 792, 933, 2),
	(27, 1285, 0.5502570068202104, 642, 299, 1, 2),
	(27, 1286, -0.49969970405275277, 642, 341, 947, 2),
	(27, 1287, 0.5502570068202104, 643, 585, 1, 2),
	(27, 1288, -0.49969970405275277, 643, 594, 261, 2),
	(27, 1289, 0.5502570068202104, 644, 710, 1, 2),
	(27, 1290, -0.49969970405275277, 644, 722, 1451, 2),
	(27, 1291, 0.5502570068202104, 645, 58, 1, 2),
	(27, 1292, -0.49969970405275277, 645, 62, 1437, 2),
	(27, 1293, 0.5502570068202104, 646, 400, 1, 2),
	(27, 1294, -0.49969970405275277, 646, 402, 1157, 2),
	(27, 1295, 0.5502570068202104, 647, 600, 1, 2),
	(27, 1296, -0.49969970405275277, 647, 605, 1451, 2),
	(27, 1297, 0.5502570068202104, 648, 15, 1, 2),
	(27, 1298, -0.49969970405275277, 648, 19, 1311, 2),
	(27, 1299, 0.5502570068202104, 649, 115, 1, 2),
	(27, 1300, -0.49969970405275277, 649, 145, 779, 2),
	(27, 1301, 0.5502570068202104, 650, 1045, 1, 2),
	(27, 1302, -0.49969970405275277, 650, 1048, 107, 2),
	(27, 1303, 0.5502570068202104, 651, 1170, 1, 2),
	(27, 1304, -0.49969970405275277, 651, 1188, 499, 2),
	(27, 1305, 0.5502570068202104, 652, 520, 1, 2),
	(27, 1306, -0.49969970405275277, 652, 521, 1311, 2),
	(27, 1307, 0.5502570068202104, 653, 1181, 1, 2),
	(27, 1308, -0.49969970405275277, 653, 1199, 1003, 2),
	(27, 1309, 0.5502570068202104, 654, 232, 1, 2),
	(27, 1310, -0.49969970405275277, 654, 236, 863, 2),
	(27, 1311, 0.5502570068202104, 655, 69, 1, 2),
	(27, 1312, -0.49969970405275277, 655, 73, 219, 2),
	(27, 1313, 0.5502570068202104, 656, 569, 1, 2),
	(27, 1314, -0.49969970405275277, 656, 583, 373, 2),
	(27, 1315, 0.5502570068202104, 657, 544, 1, 2),
	(27, 1316, -0.49969970405275277, 657, 548, 1353, 2),
	(27, 1317, 0.5502570068202104, 658, 1004, 1, 2),
	(27, 1318, -0.49969970405275277, 658, 1015, 219, 2),
	(27, 1319, 0.5502570068202104, 659, 550, 1, 2),
	(27, 1320, -0.49969970405275277, 659, 582, 723, 2),
	(27, 1321, 0.5502570068202104, 660, 849, 1, 2),
	(27, 1322, -0.49969970405275277, 660, 873, 471, 2),
	(27, 1323, 0.5502570068202104, 661, 625, 1, 2),
	(27, 1324, -0.49969970405275277, 661, 630, 1059, 2),
	(27, 1325, 0.5502570068202104, 662, 157, 1, 2),
	(27, 1326, -0.49969970405275277, 662, 165, 79, 2),
	(27, 1327, 0.5502570068202104, 663, 798, 1, 2),
	(27, 1328, -0.49969970405275277, 663, 810, 1031, 2),
	(27, 1329, 0.5502570068202104, 664, 1107, 1, 2),
	(27, 1330, -0.49969970405275277, 664, 1126, 681, 2),
	(27, 1331, 0.5502570068202104, 665, 823, 1, 2),
	(27, 1332, -0.49969970405275277, 665, 829, 989, 2),
	(27, 1333, 0.5502570068202104, 666, 658, 1, 2),
	(27, 1334, -0.49969970405275277, 666, 664, 1297, 2),
	(27, 1335, 0.5502570068202104, 667, 129, 1, 2),
	(27, 1336, -0.49969970405275277, 667, 151, 135, 2),
	(27, 1337, 0.5502570068202104, 668, 861, 1, 2),
	(27, 1338, -0.49969970405275277, 668, 884, 1479, 2),
	(27, 1339, 0.5502570068202104, 669, 778, 1, 2),
	(27, 1340, -0.49969970405275277, 669, 780, 1479, 2),
	(27, 1341, 0.5502570068202104, 670, 242, 1, 2),
	(27, 1342, -0.49969970405275277, 670, 260, 807, 2),
	(27, 1343, 0.5502570068202104, 671, 912, 1, 2),
	(27, 1344, -0.49969970405275277, 671, 931, 723, 2),
	(27, 1345, 0.5502570068202104, 672, 762, 1, 2),
	(27, 1346, -0.49969970405275277, 672, 776, 457, 2),
	(27, 1347, 0.5502570068202104, 673, 235, 1, 2),
	(27, 1348, -0.49969970405275277, 673, 240, 275, 2),
	(27, 1349, 0.5502570068202104, 674, 584, 1, 2),
	(27, 1350, -0.49969970405275277, 674, 601, 1143, 2),
	(27, 1351, 0.5502570068202104, 675, 1462, 1, 2),
	(27, 1352, -0.49969970405275277, 675, 1464, 1003, 2),
	(27, 1353, 0.5502570068202104, 676, 318, 1, 2),
	(27, 1354, -0.49969970405275277, 676, 327, 933, 2),
	(27, 1355, 0.5502570068202104, 677, 609, 1, 2),
	(27, 1356, -0.49969970405275277, 677, 614, 457, 2),
	(27, 1357, 0.5502570068202104, 678, 445, 1, 2),
	(27, 1358, -0.49969970405275277, 678, 451, 1493, 2),
	(27, 1359, 0.5502570068202104, 679, 768, 1, 2),
	(27, 1360, -0.49969970405275277, 679, 776, 905, 2),
	(27, 1361, 0.5502570068202104, 680, 1216, 1, 2),
	(27, 1362, -0.49969970405275277, 680, 1228, 65, 2),
	(27, 1363, 0.5502570068202104, 681, 385, 1, 2),
	(27, 1364, -0.49969970405275277, 681, 393, 1437, 2),
	(27, 1365, 0.5502570068202104, 682, 1181, 1, 2),
	(27, 1366, -0.49969970405275277, 682, 1199, 79, 2),
	(27, 1367, 0.5502570068202104, 683, 159, 1, 2),
	(27, 1368, -0.49969970405275277, 683, 191, 303, 2),
	(27, 1369, 0.5502570068202104, 684, 145, 1, 2),
	(27, 1370, -0.49969970405275277, 684, 156, 93, 2),
	(27, 1371, 0.5502570068202104, 685, 400, 1, 2),
	(27, 1372, -0.49969970405275277, 685, 420, 1325, 2),
	(27, 1373, 0.5502570068202104, 686, 331, 1, 2),
	(27, 1374, -0.49969970405275277, 686, 339, 513, 2),
	(27, 1375, 0.5502570068202104, 687, 1061, 1, 2),
	(27, 1376, -0.49969970405275277, 687, 1067, 331, 2),
	(27, 1377, 0.5502570068202104, 688, 767, 1, 2),
	(27, 1378, -0.49969970405275277, 688, 797, 1465, 2),
	(27, 1379, 0.5502570068202104, 689, 668, 1, 2),
	(27, 1380, -0.49969970405275277, 689, 674, 1479, 2),
	(27, 1381, 0.5502570068202104, 690, 337, 1, 2),
	(27, 1382, -0.49969970405275277, 690, 339, 499, 2),
	(27, 1383, 0.5502570068202104, 691, 1235, 1, 2),
	(27, 1384, -0.49969970405275277, 691, 1245, 653, 2),
	(27, 1385, 0.5502570068202104, 692, 458, 1, 2),
	(27, 1386, -0.49969970405275277, 692, 459, 667, 2),
	(27, 1387, 0.5502570068202104, 693, 1500, 1, 2),
	(27, 1388, -0.49969970405275277, 693, 1501, 9, 2),
	(27, 1389, 0.5502570068202104, 694, 216, 1, 2),
	(27, 1390, -0.49969970405275277, 694, 221, 1283, 2),
	(27, 1391, 0.5502570068202104, 695, 622, 1, 2),
	(27, 1392, -0.49969970405275277, 695, 624, 1003, 2),
	(27, 1393, 0.5502570068202104, 696, 204, 1, 2),
	(27, 1394, -0.49969970405275277, 696, 214, 1409, 2),
	(27, 1395, 0.5502570068202104, 697, 1454, 1, 2),
	(27, 1396, -0.49969970405275277, 697, 1480, 415, 2),
	(27, 1397, 0.5502570068202104, 698, 51, 1, 2),
	(27, 1398, -0.49969970405275277, 698, 56, 163, 2),
	(27, 1399, 0.5502570068202104, 699, 868, 1, 2),
	(27, 1400, -0.49969970405275277, 699, 872, 835, 2),
	(27, 1401, 0.5502570068202104, 700, 386, 1, 2),
	(27, 1402, -0.49969970405275277, 700, 407, 1227, 2),
	(27, 1403, 0.5502570068202104, 701, 555, 1, 2),
	(27, 1404, -0.49969970405275277, 701, 584, 499, 2),
	(27, 1405, 0.5502570068202104, 702, 1103, 1, 2),
	(27, 1406, -0.49969970405275277, 702, 1119, 933, 2),
	(27, 1407, 0.5502570068202104, 703, 357, 1, 2),
	(27, 1408, -0.49969970405275277, 703, 360, 401, 2),
	(27, 1409, 0.5502570068202104, 704, 411, 1, 2),
	(27, 1410, -0.49969970405275277, 704, 441, 1073, 2),
	(27, 1411, 0.5502570068202104, 705, 802, 1, 2),
	(27, 1412, -0.49969970405275277, 705, 824, 1143, 2),
	(27, 1413, 0.5502570068202104, 706, 1433, 1, 2),
	(27, 1414, -0.49969970405275277, 706, 1454, 1283, 2),
	(27, 1415, 0.5502570068202104, 707, 1358, 1, 2),
	(27, 1416, -0.49969970405275277, 707, 1367, 681, 2),
	(27, 1417, 0.5502570068202104, 708, 651, 1, 2),
	(27, 1418, -0.49969970405275277, 708, 653, 625, 2),
	(27, 1419, 0.5502570068202104, 709, 923, 1, 2),
	(27, 1420, -0.49969970405275277, 709, 937, 177, 2),
	(27, 1421, 0.5502570068202104, 710, 823, 1, 2),
	(27, 1422, -0.49969970405275277, 710, 836, 807, 2),
	(27, 1423, 0.5502570068202104, 711, 1286, 1, 2),
	(27, 1424, -0.49969970405275277, 711, 1308, 107, 2),
	(27, 1425, 0.5502570068202104, 712, 1252, 1, 2),
	(27, 1426, -0.49969970405275277, 712, 1303, 1479, 2),
	(27, 1427, 0.5502570068202104, 713, 1469, 1, 2),
	(27, 1428, -0.49969970405275277, 713, 1473, 975, 2),
	(27, 1429, 0.5502570068202104, 714, 303, 1, 2),
	(27, 1430, -0.49969970405275277, 714, 314, 1157, 2),
	(27, 1431, 0.5502570068202104, 715, 1462, 1, 2),
	(27, 1432, -0.49969970405275277, 715, 1467, 723, 2),
	(27, 1433, 0.5502570068202104, 716, 934, 1, 2),
	(27, 1434, -0.49969970405275277, 716, 937, 681, 2),
	(27, 1435, 0.5502570068202104, 717, 1382, 1, 2),
	(27, 1436, -0.49969970405275277, 717, 1395, 975, 2),
	(27, 1437, 0.5502570068202104, 718, 1383, 1, 2),
	(27, 1438, -0.49969970405275277, 718, 1388, 611, 2),
	(27, 1439, 0.5502570068202104, 719, 341, 1, 2),
	(27, 1440, -0.49969970405275277, 719, 345, 107, 2),
	(27, 1441, 0.5502570068202104, 720, 12, 1, 2),
	(27, 1442, -0.49969970405275277, 720, 16, 485, 2),
	(27, 1443, 0.5502570068202104, 721, 859, 1, 2),
	(27, 1444, -0.49969970405275277, 721, 860, 429, 2),
	(27, 1445, 0.5502570068202104, 722, 655, 1, 2),
	(27, 1446, -0.49969970405275277, 722, 679, 541, 2),
	(27, 1447, 0.5502570068202104, 723, 1233, 1, 2),
	(27, 1448, -0.49969970405275277, 723, 1260, 149, 2),
	(27, 1449, 0.5502570068202104, 724, 458, 1, 2),
	(27, 1450, -0.49969970405275277, 724, 463, 1381, 2),
	(27, 1451, 0.5502570068202104, 725, 242, 1, 2),
	(27, 1452, -0.49969970405275277, 725, 253, 1115, 2),
	(27, 1453, 0.5502570068202104, 726, 665, 1, 2),
	(27, 1454, -0.49969970405275277, 726, 677, 23, 2),
	(27, 1455, 0.5502570068202104, 727, 1186, 1, 2),
	(27, 1456, -0.49969970405275277, 727, 1194, 751, 2),
	(27, 1457, 0.5502570068202104, 728, 925, 1, 2),
	(27, 1458, -0.49969970405275277, 728, 936, 317, 2),
	(27, 1459, 0.5502570068202104, 729, 518, 1, 2),
	(27, 1460, -0.49969970405275277, 729, 523, 1353, 2),
	(27, 1461, 0.5502570068202104, 730, 1166, 1, 2),
	(27, 1462, -0.49969970405275277, 730, 1170, 681, 2),
	(27, 1463, 0.5502570068202104, 731, 199, 1, 2),
	(27, 1464, -0.49969970405275277, 731, 205, 681, 2),
	(27, 1465, 0.5502570068202104, 732, 1038, 1, 2),
	(27, 1466, -0.49969970405275277, 732, 1067, 1451, 2),
	(27, 1467, 0.5502570068202104, 733, 1200, 1, 2),
	(27, 1468, -0.49969970405275277, 733, 1209, 975, 2),
	(27, 1469, 0.5502570068202104, 734, 1410, 1, 2),
	(27, 1470, -0.49969970405275277, 734, 1427, 1353, 2),
	(27, 1471, 0.5502570068202104, 735, 1052, 1, 2),
	(27, 1472, -0.49969970405275277, 735, 1066, 1255, 2),
	(27, 1473, 0.5502570068202104, 736, 533, 1, 2),
	(27, 1474, -0.49969970405275277, 736, 537, 513, 2),
	(27, 1475, 0.5502570068202104, 737, 896, 1, 2),
	(27, 1476, -0.49969970405275277, 737, 898, 79, 2),
	(27, 1477, 0.5502570068202104, 738, 1431, 1, 2),
	(27, 1478, -0.49969970405275277, 738, 1432, 1185, 2),
	(27, 1479, 0.5502570068202104, 739, 141, 1, 2),
	(27, 1480, -0.49969970405275277, 739, 147, 9, 2),
	(27, 1481, 0.5502570068202104, 740, 547, 1, 2),
	(27, 1482, -0.49969970405275277, 740, 554, 583, 2),
	(27, 1483, 0.5502570068202104, 741, 579, 1, 2),
	(27, 1484, -0.49969970405275277, 741, 583, 1101, 2),
	(27, 1485, 0.5502570068202104, 742, 781, 1, 2),
	(27, 1486, -0.49969970405275277, 742, 800, 891, 2),
	(27, 1487, 0.5502570068202104, 743, 21, 1, 2),
	(27, 1488, -0.49969970405275277, 743, 33, 1409, 2),
	(27, 1489, 0.5502570068202104, 744, 729, 1, 2),
	(27, 1490, -0.49969970405275277, 744, 753, 1185, 2),
	(27, 1491, 0.5502570068202104, 745, 188, 1, 2),
	(27, 1492, -0.49969970405275277, 745, 192, 163, 2),
	(27, 1493, 0.5502570068202104, 746, 890, 1, 2),
	(27, 1494, -0.49969970405275277, 746, 902, 835, 2),
	(27, 1495, 0.5502570068202104, 747, 419, 1, 2),
	(27, 1496, -0.49969970405275277, 747, 420, 625, 2),
	(27, 1497, 0.5502570068202104, 748, 976, 1, 2),
	(27, 1498, -0.49969970405275277, 748, 1002, 975, 2),
	(27, 1499, 0.5502570068202104, 749, 1321, 1, 2),
	(27, 1500, -0.49969970405275277, 749, 1335, 415, 2),
	(27, 1501, 0.5502570068202104, 750, 463, 1, 2),
	(27, 1502, -0.49969970405275277, 750, 465, 1437, 2),
	(27, 1503, 0.5502570068202104, 751, 708, 1, 2),
	(27, 1504, -0.49969970405275277, 751, 748, 527, 2),
	(27, 1505, 0.5502570068202104, 752, 391, 1, 2),
	(27, 1506, -0.49969970405275277, 752, 395, 93, 2),
	(27, 1507, 0.5502570068202104, 753, 1470, 1, 2),
	(27, 1508, -0.49969970405275277, 753, 1486, 1297, 2),
	(27, 1509, 0.5502570068202104, 754, 1439, 1, 2),
	(27, 1510, -0.49969970405275277, 754, 1448, 765, 2),
	(27, 1511, 0.5502570068202104, 755, 1046, 1, 2),
	(27, 1512, -0.49969970405275277, 755, 1047, 219, 2),
	(27, 1513, 0.5502570068202104, 756, 387, 1, 2),
	(27, 1514, -0.49969970405275277, 756, 405, 65, 2),
	(27, 1515, 0.5502570068202104, 757, 1491, 1, 2),
	(27, 1516, -0.49969970405275277, 757, 1492, 1311, 2),
	(27, 1517, 0.5502570068202104, 758, 1108, 1, 2),
	(27, 1518, -0.49969970405275277, 758, 1117, 527, 2),
	(27, 1519, 0.5502570068202104, 759, 701, 1, 2),
	(27, 1520, -0.49969970405275277, 759, 721, 653, 2),
	(27, 1521, 0.5502570068202104, 760, 1216, 1, 2),
	(27, 1522, -0.49969970405275277, 760, 1219, 1185, 2),
	(27, 1523, 0.5502570068202104, 761, 1147, 1, 2),
	(27, 1524, -0.49969970405275277, 761, 1156, 107, 2),
	(27, 1525, 0.5502570068202104, 762, 1114, 1, 2),
	(27, 1526, -0.49969970405275277, 762, 1120, 149, 2),
	(27, 1527, 0.5502570068202104, 763, 1065, 1, 2),
	(27, 1528, -0.49969970405275277, 763, 1067, 779, 2),
	(27, 1529, 0.5502570068202104, 764, 932, 1, 2),
	(27, 1530, -0.49969970405275277, 764, 936, 1227, 2),
	(27, 1531, 0.5502570068202104, 765, 696, 1, 2),
	(27, 1532, -0.49969970405275277, 765, 705, 387, 2),
	(27, 1533, 0.5502570068202104, 766, 1223, 1, 2),
	(27, 1534, -0.49969970405275277, 766, 1261, 1241, 2),
	(27, 1535, 0.5502570068202104, 767, 132, 1, 2),
	(27, 1536, -0.49969970405275277, 767, 167, 1255, 2),
	(27, 1537, 0.5502570068202104, 768, 813, 1, 2),
	(27, 1538, -0.49969970405275277, 768, 814, 1213, 2),
	(27, 1539, 0.5502570068202104, 769, 1424, 1, 2),
	(27, 1540, -0.49969970405275277, 769, 1427, 1059, 2),
	(27, 1541, 0.5502570068202104, 770, 1300, 1, 2),
	(27, 1542, -0.49969970405275277, 770, 1304, 1311, 2),
	(27, 1543, 0.5502570068202104, 771, 1190, 1, 2),
	(27, 1544, -0.49969970405275277, 771, 1192, 499, 2),
	(27, 1545, 0.5502570068202104, 772, 767, 1, 2),
	(27, 1546, -0.49969970405275277, 772, 780, 1409, 2),
	(27, 1547, 0.5502570068202104, 773, 393, 1, 2),
	(27, 1548, -0.49969970405275277, 773, 406, 373, 2),
	(27, 1549, 0.5502570068202104, 774, 849, 1, 2),
	(27, 1550, -0.49969970405275277, 774, 884, 387, 2),
	(27, 1551, 0.5502570068202104, 775, 394, 1, 2),
	(27, 1552, -0.49969970405275277, 775, 398, 765, 2),
	(27, 1553, 0.5502570068202104, 776, 1050, 1, 2),
	(27, 1554, -0.49969970405275277, 776, 1056, 1241, 2),
	(27, 1555, 0.5502570068202104, 777, 594, 1, 2),
	(27, 1556, -0.49969970405275277, 777, 608, 1437, 2),
	(27, 1557, 0.5502570068202104, 778, 613, 1, 2),
	(27, 1558, -0.49969970405275277, 778, 630, 1073, 2),
	(27, 1559, 0.5502570068202104, 779, 1197, 1, 2),
	(27, 1560, -0.49969970405275277, 779, 1204, 975, 2),
	(27, 1561, 0.5502570068202104, 780, 379, 1, 2),
	(27, 1562, -0.49969970405275277, 780, 383, 1241, 2),
	(27, 1563, 0.5502570068202104, 781, 1210, 1, 2),
	(27, 1564, -0.49969970405275277, 781, 1214, 1115, 2),
	(27, 1565, 0.5502570068202104, 782, 1093, 1, 2),
	(27, 1566, -0.49969970405275277, 782, 1119, 1339, 2),
	(27, 1567, 0.5502570068202104, 783, 997, 1, 2),
	(27, 1568, -0.49969970405275277, 783, 1006, 415, 2),
	(27, 1569, 0.5502570068202104, 784, 703, 1, 2),
	(27, 1570, -0.49969970405275277, 784, 747, 1381, 2),
	(27, 1571, 0.5502570068202104, 785, 1025, 1, 2),
	(27, 1572, -0.49969970405275277, 785, 1062, 863, 2),
	(27, 1573, 0.5502570068202104, 786, 428, 1, 2),
	(27, 1574, -0.49969970405275277, 786, 433, 1339, 2),
	(27, 1575, 0.5502570068202104, 787, 632, 1, 2),
	(27, 1576, -0.49969970405275277, 787, 661, 177, 2),
	(27, 1577, 0.5502570068202104, 788, 356, 1, 2),
	(27, 1578, -0.49969970405275277, 788, 357, 793, 2),
	(27, 1579, 0.5502570068202104, 789, 1115, 1, 2),
	(27, 1580, -0.49969970405275277, 789, 1193, 1059, 2),
	(27, 1581, 0.5502570068202104, 790, 191, 1, 2),
	(27, 1582, -0.49969970405275277, 790, 196, 65, 2),
	(27, 1583, 0.5502570068202104, 791, 16, 1, 2),
	(27, 1584, -0.49969970405275277, 791, 23, 1325, 2),
	(27, 1585, 0.5502570068202104, 792, 535, 1, 2),
	(27, 1586, -0.49969970405275277, 792, 580, 1395, 2),
	(27, 1587, 0.5502570068202104, 793, 191, 1, 2),
	(27, 1588, -0.49969970405275277, 793, 193, 863, 2),
	(27, 1589, 0.5502570068202104, 794, 401, 1, 2),
	(27, 1590, -0.49969970405275277, 794, 408, 107, 2),
	(27, 1591, 0.5502570068202104, 795, 255, 1, 2),
	(27, 1592, -0.49969970405275277, 795, 272, 1143, 2),
	(27, 1593, 0.5502570068202104, 796, 407, 1, 2),
	(27, 1594, -0.49969970405275277, 796, 421, 1283, 2),
	(27, 1595, 0.5502570068202104, 797, 1374, 1, 2),
	(27, 1596, -0.49969970405275277, 797, 1375, 9, 2),
	(27, 1597, 0.5502570068202104, 798, 1471, 1, 2),
	(27, 1598, -0.49969970405275277, 798, 1480, 1171, 2),
	(27, 1599, 0.5502570068202104, 799, 651, 1, 2),
	(27, 1600, -0.49969970405275277, 799, 670, 1241, 2),
	(27, 1601, 0.5502570068202104, 800, 376, 1, 2),
	(27, 1602, -0.49969970405275277, 800, 382, 1101, 2),
	(27, 1603, 0.5502570068202104, 801, 872, 1, 2),
	(27, 1604, -0.49969970405275277, 801, 874, 191, 2),
	(27, 1605, 0.5502570068202104, 802, 336, 1, 2),
	(27, 1606, -0.49969970405275277, 802, 368, 247, 2),
	(27, 1607, 0.5502570068202104, 803, 1283, 1, 2),
	(27, 1608, -0.49969970405275277, 803, 1302, 1381, 2),
	(27, 1609, 0.5502570068202104, 804, 82, 1, 2),
	(27, 1610, -0.49969970405275277, 804, 86, 597, 2),
	(27, 1611, 0.5502570068202104, 805, 8, 1, 2),
	(27, 1612, -0.49969970405275277, 805, 9, 527, 2),
	(27, 1613, 0.5502570068202104, 806, 729, 1, 2),
	(27, 1614, -0.49969970405275277, 806, 737, 1297, 2),
	(27, 1615, 0.5502570068202104, 807, 124, 1, 2),
	(27, 1616, -0.49969970405275277, 807, 149, 429, 2),
	(27, 1617, 0.5502570068202104, 808, 1241, 1, 2),
	(27, 1618, -0.49969970405275277, 808, 1269, 401, 2),
	(27, 1619, 0.5502570068202104, 809, 625, 1, 2),
	(27, 1620, -0.49969970405275277, 809, 629, 751, 2),
	(27, 1621, 0.5502570068202104, 810, 548, 1, 2),
	(27, 1622, -0.49969970405275277, 810, 556, 1171, 2),
	(27, 1623, 0.5502570068202104, 811, 1262, 1, 2),
	(27, 1624, -0.49969970405275277, 811, 1276, 121, 2),
	(27, 1625, 0.5502570068202104, 812, 1058, 1, 2),
	(27, 1626, -0.49969970405275277, 812, 1067, 457, 2),
	(27, 1627, 0.5502570068202104, 813, 184, 1, 2),
	(27, 1628, -0.49969970405275277, 813, 225, 1409, 2),
	(27, 1629, 0.5502570068202104, 814, 489, 1, 2),
	(27, 1630, -0.49969970405275277, 814, 505, 51, 2),
	(27, 1631, 0.5502570068202104, 815, 251, 1, 2),
	(27, 1632, -0.49969970405275277, 815, 269, 709, 2),
	(27, 1633, 0.5502570068202104, 816, 1044, 1, 2),
	(27, 1634, -0.49969970405275277, 816, 1059, 849, 2),
	(27, 1635, 0.5502570068202104, 817, 1238, 1, 2),
	(27, 1636, -0.49969970405275277, 817, 1242, 1479, 2),
	(27, 1637, 0.5502570068202104, 818, 427, 1, 2),
	(27, 1638, -0.49969970405275277, 818, 464, 1381, 2),
	(27, 1639, 0.5502570068202104, 819, 51, 1, 2),
	(27, 1640, -0.49969970405275277, 819, 53, 79, 2),
	(27, 1641, 0.5502570068202104, 820, 1203, 1, 2),
	(27, 1642, -0.49969970405275277, 820, 1212, 513, 2),
	(27, 1643, 0.5502570068202104, 821, 658, 1, 2),
	(27, 1644, -0.49969970405275277, 821, 677, 905, 2),
	(27, 1645, 0.5502570068202104, 822, 260, 1, 2),
	(27, 1646, -0.49969970405275277, 822, 285, 149, 2),
	(27, 1647, 0.5502570068202104, 823, 1265, 1, 2),
	(27, 1648, -0.49969970405275277, 823, 1278, 135, 2),
	(27, 1649, 0.5502570068202104, 824, 582, 1, 2),
	(27, 1650, -0.49969970405275277, 824, 583, 891, 2),
	(27, 1651, 0.5502570068202104, 825, 1244, 1, 2),
	(27, 1652, -0.49969970405275277, 825, 1280, 709, 2),
	(27, 1653, 0.5502570068202104, 826, 879, 1, 2),
	(27, 1654, -0.49969970405275277, 826, 894, 793, 2),
	(27, 1655, 0.5502570068202104, 827, 794, 1, 2),
	(27, 1656, -0.49969970405275277, 827, 810, 317, 2),
	(27, 1657, 0.5502570068202104, 828, 257, 1, 2),
	(27, 1658, -0.49969970405275277, 828, 260, 1451, 2),
	(27, 1659, 0.5502570068202104, 829, 942, 1, 2),
	(27, 1660, -0.49969970405275277, 829, 957, 947, 2),
	(27, 1661, 0.5502570068202104, 830, 477, 1, 2),
	(27, 1662, -0.49969970405275277, 830, 485, 387, 2),
	(27, 1663, 0.5502570068202104, 831, 405, 1, 2),
	(27, 1664, -0.49969970405275277, 831, 407, 457, 2),
	(27, 1665, 0.5502570068202104, 832, 291, 1, 2),
	(27, 1666, -0.49969970405275277, 832, 299, 779, 2),
	(27, 1667, 0.5502570068202104, 833, 1113, 1, 2),
	(27, 1668, -0.49969970405275277, 833, 1116, 1017, 2),
	(27, 1669, 0.5502570068202104, 834, 61, 1, 2),
	(27, 1670, -0.49969970405275277, 834, 94, 751, 2),
	(27, 1671, 0.5502570068202104, 835, 861, 1, 2),
	(27, 1672, -0.49969970405275277, 835, 862, 765, 2),
	(27, 1673, 0.5502570068202104, 836, 771, 1, 2),
	(27, 1674, -0.49969970405275277, 836, 773, 331, 2),
	(27, 1675, 0.5502570068202104, 837, 793, 1, 2),
	(27, 1676, -0.49969970405275277, 837, 796, 1409, 2),
	(27, 1677, 0.5502570068202104, 838, 406, 1, 2),
	(27, 1678, -0.49969970405275277, 838, 453, 1087, 2),
	(27, 1679, 0.5502570068202104, 839, 1039, 1, 2),
	(27, 1680, -0.49969970405275277, 839, 1058, 1185, 2),
	(27, 1681, 0.5502570068202104, 840, 1482, 1, 2),
	(27, 1682, -0.49969970405275277, 841, 4, 1157, 2),
	(27, 1683, 0.5502570068202104, 841, 366, 1, 2),
	(27, 1684, -0.49969970405275277, 841, 369, 1465, 2),
	(27, 1685, 0.5502570068202104, 842, 1282, 1, 2),
	(27, 1686, -0.49969970405275277, 842, 1291, 695, 2),
	(27, 1687, 0.5502570068202104, 843, 1290, 1, 2),
	(27, 1688, -0.49969970405275277, 843, 1307, 1241, 2),
	(27, 1689, 0.5502570068202104, 844, 785, 1, 2),
	(27, 1690, -0.49969970405275277, 844, 795, 485, 2),
	(27, 1691, 0.5502570068202104, 845, 1412, 1, 2),
	(27, 1692, -0.49969970405275277, 845, 1435, 863, 2),
	(27, 1693, 0.5502570068202104, 846, 1494, 1, 2),
	(27, 1694, -0.49969970405275277, 847, 12, 737, 2),
	(27, 1695, 0.5502570068202104, 847, 1257, 1, 2),
	(27, 1696, -0.49969970405275277, 847, 1260, 835, 2),
	(27, 1697, 0.5502570068202104, 848, 364, 1, 2),
	(27, 1698, -0.49969970405275277, 848, 390, 1493, 2),
	(27, 1699, 0.5502570068202104, 849, 912, 1, 2),
	(27, 1700, -0.49969970405275277, 849, 919, 877, 2),
	(27, 1701, 0.5502570068202104, 850, 127, 1, 2),
	(27, 1702, -0.49969970405275277, 850, 128, 65, 2),
	(27, 1703, 0.5502570068202104, 851, 741, 1, 2),
	(27, 1704, -0.49969970405275277, 851, 745, 1045, 2),
	(27, 1705, 0.5502570068202104, 852, 655, 1, 2),
	(27, 1706, -0.49969970405275277, 852, 678, 1031, 2),
	(27, 1707, 0.5502570068202104, 853, 189, 1, 2),
	(27, 1708, -0.49969970405275277, 853, 196, 149, 2),
	(27, 1709, 0.5502570068202104, 854, 567, 1, 2),
	(27, 1710, -0.49969970405275277, 854, 571, 1465, 2),
	(27, 1711, 0.5502570068202104, 855, 899, 1, 2),
	(27, 1712, -0.49969970405275277, 855, 931, 1157, 2),
	(27, 1713, 0.5502570068202104, 856, 1263, 1, 2),
	(27, 1714, -0.49969970405275277, 856, 1265, 1465, 2),
	(27, 1715, 0.5502570068202104, 857, 1293, 1, 2),
	(27, 1716, -0.49969970405275277, 857, 1305, 975, 2),
	(27, 1717, 0.5502570068202104, 858, 987, 1, 2),
	(27, 1718, -0.49969970405275277, 858, 992, 905, 2),
	(27, 1719, 0.5502570068202104, 859, 133, 1, 2),
	(27, 1720, -0.49969970405275277, 859, 145, 149, 2),
	(27, 1721, 0.5502570068202104, 860, 1233, 1, 2),
	(27, 1722, -0.49969970405275277, 860, 1244, 737, 2),
	(27, 1723, 0.5502570068202104, 861, 1388, 1, 2),
	(27, 1724, -0.49969970405275277, 861, 1411, 1213, 2),
	(27, 1725, 0.5502570068202104, 862, 418, 1, 2),
	(27, 1726, -0.49969970405275277, 862, 428, 709, 2),
	(27, 1727, 0.5502570068202104, 863, 1045, 1, 2),
	(27, 1728, -0.49969970405275277, 863, 1054, 1087, 2),
	(27, 1729, 0.5502570068202104, 864, 351, 1, 2),
	(27, 1730, -0.49969970405275277, 864, 378, 583, 2),
	(27, 1731, 0.5502570068202104, 865, 508, 1, 2),
	(27, 1732, -0.49969970405275277, 865, 512, 457, 2),
	(27, 1733, 0.5502570068202104, 866, 887, 1, 2),
	(27, 1734, -0.49969970405275277, 866, 904, 1059, 2),
	(27, 1735, 0.5502570068202104, 867, 1088, 1, 2),
	(27, 1736, -0.49969970405275277, 867, 1090, 1465, 2),
	(27, 1737, 0.5502570068202104, 868, 959, 1, 2),
	(27, 1738, -0.49969970405275277, 868, 967, 877, 2),
	(27, 1739, 0.5502570068202104, 869, 112, 1, 2),
	(27, 1740, -0.49969970405275277, 869, 120, 1171, 2),
	(27, 1741, 0.5502570068202104, 870, 987, 1, 2),
	(27, 1742, -0.49969970405275277, 870, 998, 1185, 2),
	(27, 1743, 0.5502570068202104, 871, 1099, 1, 2),
	(27, 1744, -0.49969970405275277, 871, 1100, 597, 2),
	(27, 1745, 0.5502570068202104, 872, 1182, 1, 2),
	(27, 1746, -0.49969970405275277, 872, 1200, 317, 2),
	(27, 1747, 0.5502570068202104, 873, 1253, 1, 2),
	(27, 1748, -0.49969970405275277, 873, 1266, 1143, 2),
	(27, 1749, 0.5502570068202104, 874, 1353, 1, 2),
	(27, 1750, -0.49969970405275277, 874, 1382, 569, 2),
	(27, 1751, 0.5502570068202104, 875, 331, 1, 2),
	(27, 1752, -0.49969970405275277, 875, 334, 1255, 2),
	(27, 1753, 0.5502570068202104, 876, 787, 1, 2),
	(27, 1754, -0.49969970405275277, 876, 792, 1493, 2),
	(27, 1755, 0.5502570068202104, 877, 1295, 1, 2),
	(27, 1756, -0.49969970405275277, 877, 1344, 1395, 2),
	(27, 1757, 0.5502570068202104, 878, 970, 1, 2),
	(27, 1758, -0.49969970405275277, 878, 986, 1101, 2),
	(27, 1759, 0.5502570068202104, 879, 111, 1, 2),
	(27, 1760, -0.49969970405275277, 879, 116, 849, 2),
	(27, 1761, 0.5502570068202104, 880, 127, 1, 2),
	(27, 1762, -0.49969970405275277, 880, 138, 443, 2),
	(27, 1763, 0.5502570068202104, 881, 487, 1, 2),
	(27, 1764, -0.49969970405275277, 881, 497, 1003, 2),
	(27, 1765, 0.5502570068202104, 882, 1481, 1, 2),
	(27, 1766, -0.49969970405275277, 882, 1484, 1339, 2),
	(27, 1767, 0.5502570068202104, 883, 1113, 1, 2),
	(27, 1768, -0.49969970405275277, 883, 1117, 415, 2),
	(27, 1769, 0.5502570068202104, 884, 13, 1, 2),
	(27, 1770, -0.49969970405275277, 884, 21, 1087, 2),
	(27, 1771, 0.5502570068202104, 885, 510, 1, 2),
	(27, 1772, -0.49969970405275277, 885, 511, 51, 2),
	(27, 1773, 0.5502570068202104, 886, 977, 1, 2),
	(27, 1774, -0.49969970405275277, 886, 999, 1157, 2),
	(27, 1775, 0.5502570068202104, 887, 1370, 1, 2),
	(27, 1776, -0.49969970405275277, 887, 1381, 1339, 2),
	(27, 1777, 0.5502570068202104, 888, 391, 1, 2),
	(27, 1778, -0.49969970405275277, 888, 416, 1451, 2),
	(27, 1779, 0.5502570068202104, 889, 1440, 1, 2),
	(27, 1780, -0.49969970405275277, 889, 1457, 513, 2),
	(27, 1781, 0.5502570068202104, 890, 69, 1, 2),
	(27, 1782, -0.49969970405275277, 890, 89, 359, 2),
	(27, 1783, 0.5502570068202104, 891, 118, 1, 2),
	(27, 1784, -0.49969970405275277, 891, 162, 751, 2),
	(27, 1785, 0.5502570068202104, 892, 1141, 1, 2),
	(27, 1786, -0.49969970405275277, 892, 1144, 1087, 2),
	(27, 1787, 0.5502570068202104, 893, 757, 1, 2),
	(27, 1788, -0.49969970405275277, 893, 783, 1423, 2),
	(27, 1789, 0.5502570068202104, 894, 974, 1, 2),
	(27, 1790, -0.49969970405275277, 894, 984, 737, 2),
	(27, 1791, 0.5502570068202104, 895, 78, 1, 2),
	(27, 1792, -0.49969970405275277, 895, 82, 1465, 2),
	(27, 1793, 0.5502570068202104, 896, 88, 1, 2),
	(27, 1794, -0.49969970405275277, 896, 101, 1227, 2),
	(27, 1795, 0.5502570068202104, 897, 430, 1, 2),
	(27, 1796, -0.49969970405275277, 897, 449, 709, 2),
	(27, 1797, 0.5502570068202104, 898, 496, 1, 2),
	(27, 1798, -0.49969970405275277, 898, 502, 1297, 2),
	(27, 1799, 0.5502570068202104, 899, 910, 1, 2),
	(27, 1800, -0.49969970405275277, 899, 920, 569, 2),
	(27, 1801, 0.5502570068202104, 900, 186, 1, 2),
	(27, 1802, -0.49969970405275277, 900, 223, 1381, 2),
	(27, 1803, 0.5502570068202104, 901, 867, 1, 2),
	(27, 1804, -0.49969970405275277, 901, 882, 1311, 2),
	(27, 1805, 0.5502570068202104, 902, 1393, 1, 2),
	(27, 1806, -0.49969970405275277, 902, 1396, 569, 2),
	(27, 1807, 0.5502570068202104, 903, 630, 1, 2),
	(27, 1808, -0.49969970405275277, 903, 635, 429, 2),
	(27, 1809, 0.5502570068202104, 904, 48, 1, 2),
	(27, 1810, -0.49969970405275277, 904, 49, 1269, 2),
	(27, 1811, 0.5502570068202104, 905, 684, 1, 2),
	(27, 1812, -0.49969970405275277, 905, 693, 93, 2),
	(27, 1813, 0.5502570068202104, 906, 789, 1, 2),
	(27, 1814, -0.49969970405275277, 906, 793, 345, 2),
	(27, 1815, 0.5502570068202104, 907, 628, 1, 2),
	(27, 1816, -0.49969970405275277, 907, 665, 191, 2),
	(27, 1817, 0.5502570068202104, 908, 1470, 1, 2),
	(27, 1818, -0.49969970405275277, 908, 1477, 457, 2),
	(27, 1819, 0.5502570068202104, 909, 110, 1, 2),
	(27, 1820, -0.49969970405275277, 909, 118, 1437, 2),
	(27, 1821, 0.5502570068202104, 910, 808, 1, 2),
	(27, 1822, -0.49969970405275277, 910, 830, 597, 2),
	(27, 1823, 0.5502570068202104, 911, 487, 1, 2),
	(27, 1824, -0.49969970405275277, 911, 489, 233, 2),
	(27, 1825, 0.5502570068202104, 912, 716, 1, 2),
	(27, 1826, -0.49969970405275277, 912, 724, 485, 2),
	(27, 1827, 0.5502570068202104, 913, 1134, 1, 2),
	(27, 1828, -0.49969970405275277, 913, 1180, 779, 2),
	(27, 1829, 0.5502570068202104, 914, 489, 1, 2),
	(27, 1830, -0.49969970405275277, 914, 493, 387, 2),
	(27, 1831, 0.5502570068202104, 915, 1312, 1, 2),
	(27, 1832, -0.49969970405275277, 915, 1341, 1031, 2),
	(27, 1833, 0.5502570068202104, 916, 563, 1, 2),
	(27, 1834, -0.49969970405275277, 916, 564, 1409, 2),
	(27, 1835, 0.5502570068202104, 917, 286, 1, 2),
	(27, 1836, -0.49969970405275277, 917, 307, 135, 2),
	(27, 1837, 0.5502570068202104, 918, 921, 1, 2),
	(27, 1838, -0.49969970405275277, 918, 922, 653, 2),
	(27, 1839, 0.5502570068202104, 919, 189, 1, 2),
	(27, 1840, -0.49969970405275277, 919, 199, 765, 2),
	(27, 1841, 0.5502570068202104, 920, 1402, 1, 2),
	(27, 1842, -0.49969970405275277, 920, 1407, 1073, 2),
	(27, 1843, 0.5502570068202104, 921, 464, 1, 2),
	(27, 1844, -0.49969970405275277, 921, 470, 401, 2),
	(27, 1845, 0.5502570068202104, 922, 932, 1, 2),
	(27, 1846, -0.49969970405275277, 922, 970, 555, 2),
	(27, 1847, 0.5502570068202104, 923, 193, 1, 2),
	(27, 1848, -0.49969970405275277, 923, 206, 1353, 2),
	(27, 1849, 0.5502570068202104, 924, 151, 1, 2),
	(27, 1850, -0.49969970405275277, 924, 160, 1129, 2),
	(27, 1851, 0.5502570068202104, 925, 570, 1, 2),
	(27, 1852, -0.49969970405275277, 925, 591, 1101, 2),
	(27, 1853, 0.5502570068202104, 926, 310, 1, 2),
	(27, 1854, -0.49969970405275277, 926, 313, 261, 2),
	(27, 1855, 0.5502570068202104, 927, 912, 1, 2),
	(27, 1856, -0.49969970405275277, 927, 913, 1059, 2),
	(27, 1857, 0.5502570068202104, 928, 235, 1, 2),
	(27, 1858, -0.49969970405275277, 928, 243, 1409, 2),
	(27, 1859, 0.5502570068202104, 929, 1182, 1, 2),
	(27, 1860, -0.49969970405275277, 929, 1185, 667, 2),
	(27, 1861, 0.5502570068202104, 930, 127, 1, 2),
	(27, 1862, -0.49969970405275277, 930, 129, 849, 2),
	(27, 1863, 0.5502570068202104, 931, 8, 1, 2),
	(27, 1864, -0.49969970405275277, 931, 25, 135, 2),
	(27, 1865, 0.5502570068202104, 932, 1409, 1, 2),
	(27, 1866, -0.49969970405275277, 932, 1414, 527, 2),
	(27, 1867, 0.5502570068202104, 933, 764, 1, 2),
	(27, 1868, -0.49969970405275277, 933, 774, 1381, 2),
	(27, 1869, 0.5502570068202104, 934, 747, 1, 2),
	(27, 1870, -0.49969970405275277, 934, 774, 1143, 2),
	(27, 1871, 0.5502570068202104, 935, 25, 1, 2),
	(27, 1872, -0.49969970405275277, 935, 39, 611, 2),
	(27, 1873, 0.5502570068202104, 936, 1339, 1, 2),
	(27, 1874, -0.49969970405275277, 936, 1397, 1241, 2),
	(27, 1875, 0.5502570068202104, 937, 376, 1, 2),
	(27, 1876, -0.49969970405275277, 937, 380, 835, 2),
	(27, 1877, 0.5502570068202104, 938, 881, 1, 2),
	(27, 1878, -0.49969970405275277, 938, 900, 191, 2),
	(27, 1879, 0.5502570068202104, 939, 637, 1, 2),
	(27, 1880, -0.49969970405275277, 939, 658, 1367, 2),
	(27, 1881, 0.5502570068202104, 940, 458, 1, 2),
	(27, 1882, -0.49969970405275277, 940, 464, 863, 2),
	(27, 1883, 0.5502570068202104, 941, 1249, 1, 2),
	(27, 1884, -0.49969970405275277, 941, 1281, 1423, 2),
	(27, 1885, 0.5502570068202104, 942, 1208, 1, 2),
	(27, 1886, -0.49969970405275277, 942, 1217, 821, 2),
	(27, 1887, 0.5502570068202104, 943, 1408, 1, 2),
	(27, 1888, -0.49969970405275277, 943, 1410, 583, 2),
	(27, 1889, 0.5502570068202104, 944, 646, 1, 2),
	(27, 1890, -0.49969970405275277, 944, 655, 317, 2),
	(27, 1891, 0.5502570068202104, 945, 704, 1, 2),
	(27, 1892, -0.49969970405275277, 945, 715, 415, 2),
	(27, 1893, 0.5502570068202104, 946, 764, 1, 2),
	(27, 1894, -0.49969970405275277, 946, 775, 23, 2),
	(27, 1895, 0.5502570068202104, 947, 1425, 1, 2),
	(27, 1896, -0.49969970405275277, 947, 1430, 261, 2),
	(27, 1897, 0.5502570068202104, 948, 1049, 1, 2),
	(27, 1898, -0.49969970405275277, 948, 1065, 975, 2),
	(27, 1899, 0.5502570068202104, 949, 868, 1, 2),
	(27, 1900, -0.49969970405275277, 949, 871, 303, 2),
	(27, 1901, 0.5502570068202104, 950, 1095, 1, 2),
	(27, 1902, -0.49969970405275277, 950, 1111, 1227, 2),
	(27, 1903, 0.5502570068202104, 951, 341, 1, 2),
	(27, 1904, -0.49969970405275277, 951, 347, 1031, 2),
	(27, 1905, 0.5502570068202104, 952, 1281, 1, 2),
	(27, 1906, -0.49969970405275277, 952, 1283, 177, 2),
	(27, 1907, 0.5502570068202104, 953, 480, 1, 2),
	(27, 1908, -0.49969970405275277, 953, 490, 1241, 2),
	(27, 1909, 0.5502570068202104, 954, 841, 1, 2),
	(27, 1910, -0.49969970405275277, 954, 842, 891, 2),
	(27, 1911, 0.5502570068202104, 955, 251, 1, 2),
	(27, 1912, -0.49969970405275277, 955, 259, 1003, 2),
	(27, 1913, 0.5502570068202104, 956, 1048, 1, 2),
	(27, 1914, -0.49969970405275277, 956, 1058, 891, 2),
	(27, 1915, 0.5502570068202104, 957, 627, 1, 2),
	(27, 1916, -0.49969970405275277, 957, 664, 1367, 2),
	(27, 1917, 0.5502570068202104, 958, 262, 1, 2),
	(27, 1918, -0.49969970405275277, 958, 277, 891, 2),
	(27, 1919, 0.5502570068202104, 959, 1166, 1, 2),
	(27, 1920, -0.49969970405275277, 959, 1189, 1017, 2),
	(27, 1921, 0.5502570068202104, 960, 325, 1, 2),
	(27, 1922, -0.49969970405275277, 960, 345, 205, 2),
	(27, 1923, 0.5502570068202104, 961, 1494, 1, 2),
	(27, 1924, -0.49969970405275277, 962, 7, 1003, 2),
	(27, 1925, 0.5502570068202104, 962, 671, 1, 2),
	(27, 1926, -0.49969970405275277, 962, 681, 205, 2),
	(27, 1927, 0.5502570068202104, 963, 495, 1, 2),
	(27, 1928, -0.49969970405275277, 963, 540, 625, 2),
	(27, 1929, 0.5502570068202104, 964, 892, 1, 2),
	(27, 1930, -0.49969970405275277, 964, 898, 1073, 2),
	(27, 1931, 0.5502570068202104, 965, 1297, 1, 2),
	(27, 1932, -0.49969970405275277, 965, 1305, 191, 2),
	(27, 1933, 0.5502570068202104, 966, 1060, 1, 2),
	(27, 1934, -0.49969970405275277, 966, 1071, 387, 2),
	(27, 1935, 0.5502570068202104, 967, 604, 1, 2),
	(27, 1936, -0.49969970405275277, 967, 653, 933, 2),
	(27, 1937, 0.5502570068202104, 968, 301, 1, 2),
	(27, 1938, -0.49969970405275277, 968, 311, 107, 2),
	(27, 1939, 0.5502570068202104, 969, 799, 1, 2),
	(27, 1940, -0.49969970405275277, 969, 812, 779, 2),
	(27, 1941, 0.5502570068202104, 970, 1257, 1, 2),
	(27, 1942, -0.49969970405275277, 970, 1262, 527, 2),
	(27, 1943, 0.5502570068202104, 971, 1080, 1, 2),
	(27, 1944, -0.49969970405275277, 971, 1088, 359, 2),
	(27, 1945, 0.5502570068202104, 972, 1125, 1, 2),
	(27, 1946, -0.49969970405275277, 972, 1135, 541, 2),
	(27, 1947, 0.5502570068202104, 973, 1156, 1, 2),
	(27, 1948, -0.49969970405275277, 973, 1161, 541, 2),
	(27, 1949, 0.5502570068202104, 974, 549, 1, 2),
	(27, 1950, -0.49969970405275277, 974, 562, 639, 2),
	(27, 1951, 0.5502570068202104, 975, 160, 1, 2),
	(27, 1952, -0.49969970405275277, 975, 169, 121, 2),
	(27, 1953, 0.5502570068202104, 976, 1443, 1, 2),
	(27, 1954, -0.49969970405275277, 976, 1452, 1227, 2),
	(27, 1955, 0.5502570068202104, 977, 1176, 1, 2),
	(27, 1956, -0.49969970405275277, 977, 1183, 793, 2),
	(27, 1957, 0.5502570068202104, 978, 891, 1, 2),
	(27, 1958, -0.49969970405275277, 978, 894, 1185, 2),
	(27, 1959, 0.5502570068202104, 979, 1269, 1, 2),
	(27, 1960, -0.49969970405275277, 979, 1284, 863, 2),
	(27, 1961, 0.5502570068202104, 980, 229, 1, 2),
	(27, 1962, -0.49969970405275277, 980, 232, 1381, 2),
	(27, 1963, 0.5502570068202104, 981, 662, 1, 2),
	(27, 1964, -0.49969970405275277, 981, 681, 499, 2),
	(27, 1965, 0.5502570068202104, 982, 284, 1, 2),
	(27, 1966, -0.49969970405275277, 982, 289, 9, 2),
	(27, 1967, 0.5502570068202104, 983, 649, 1, 2),
	(27, 1968, -0.49969970405275277, 983, 655, 891, 2),
	(27, 1969, 0.5502570068202104, 984, 558, 1, 2),
	(27, 1970, -0.49969970405275277, 984, 571, 1185, 2),
	(27, 1971, 0.5502570068202104, 985, 1466, 1, 2),
	(27, 1972, -0.49969970405275277, 985, 1483, 737, 2),
	(27, 1973, 0.5502570068202104, 986, 229, 1, 2),
	(27, 1974, -0.49969970405275277, 986, 230, 1479, 2),
	(27, 1975, 0.5502570068202104, 987, 310, 1, 2),
	(27, 1976, -0.49969970405275277, 987, 311, 723, 2),
	(27, 1977, 0.5502570068202104, 988, 1232, 1, 2),
	(27, 1978, -0.49969970405275277, 988, 1250, 751, 2),
	(27, 1979, 0.5502570068202104, 989, 13, 1, 2),
	(27, 1980, -0.49969970405275277, 989, 15, 261, 2),
	(27, 1981, 0.5502570068202104, 990, 488, 1, 2),
	(27, 1982, -0.49969970405275277, 990, 499, 219, 2),
	(27, 1983, 0.5502570068202104, 991, 670, 1, 2),
	(27, 1984, -0.49969970405275277, 991, 678, 1325, 2),
	(27, 1985, 0.5502570068202104, 992, 1418, 1, 2),
	(27, 1986, -0.49969970405275277, 992, 1421, 1311, 2),
	(27, 1987, 0.5502570068202104, 993, 1471, 1, 2),
	(27, 1988, -0.49969970405275277, 993, 1473, 961, 2),
	(27, 1989, 0.5502570068202104, 994, 90, 1, 2),
	(27, 1990, -0.49969970405275277, 994, 92, 23, 2),
	(27, 1991, 0.5502570068202104, 995, 1472, 1, 2),
	(27, 1992, -0.49969970405275277, 995, 1483, 555, 2),
	(27, 1993, 0.5502570068202104, 996, 666, 1, 2),
	(27, 1994, -0.49969970405275277, 996, 679, 331, 2),
	(27, 1995, 0.5502570068202104, 997, 1011, 1, 2),
	(27, 1996, -0.49969970405275277, 997, 1012, 317, 2),
	(27, 1997, 0.5502570068202104, 998, 477, 1, 2),
	(27, 1998, -0.49969970405275277, 998, 485, 415, 2),
	(27, 1999, 0.5502570068202104, 999, 908, 1, 2),
	(27, 2000, -0.49969970405275277, 999, 909, 947, 2),
	(27, 2001, 0.5502570068202104, 1000, 144, 1, 2),
	(27, 2002, -0.49969970405275277, 1000, 170, 1087, 2),
	(27, 2003, 0.5502570068202104, 1001, 958, 1, 2),
	(27, 2004, -0.49969970405275277, 1001, 982, 1465, 2),
	(27, 2005, 0.5502570068202104, 1002, 240, 1, 2),
	(27, 2006, -0.49969970405275277, 1002, 276, 485, 2),
	(27, 2007, 0.5502570068202104, 1003, 772, 1, 2),
	(27, 2008, -0.49969970405275277, 1003, 782, 331, 2),
	(27, 2009, 0.5502570068202104, 1004, 1380, 1, 2),
	(27, 2010, -0.49969970405275277, 1004, 1416, 107, 2),
	(27, 2011, 0.5502570068202104, 1005, 616, 1, 2),
	(27, 2012, -0.49969970405275277, 1005, 629, 933, 2),
	(27, 2013, 0.5502570068202104, 1006, 894, 1, 2),
	(27, 2014, -0.49969970405275277, 1006, 899, 961, 2),
	(27, 2015, 0.5502570068202104, 1007, 1289, 1, 2),
	(27, 2016, -0.49969970405275277, 1007, 1308, 1283, 2),
	(27, 2017, 0.5502570068202104, 1008, 1327, 1, 2),
	(27, 2018, -0.49969970405275277, 1008, 1329, 1227, 2),
	(27, 2019, 0.5502570068202104, 1009, 420, 1, 2),
	(27, 2020, -0.49969970405275277, 1009, 421, 1479, 2),
	(27, 2021, 0.5502570068202104, 1010, 786, 1, 2),
	(27, 2022, -0.49969970405275277, 1010, 818, 779, 2),
	(27, 2023, 0.5502570068202104, 1011, 22, 1, 2),
	(27, 2024, -0.49969970405275277, 1011, 47, 1157, 2),
	(27, 2025, 0.5502570068202104, 1012, 1392, 1, 2),
	(27, 2026, -0.49969970405275277, 1012, 1395, 247, 2),
	(27, 2027, 0.5502570068202104, 1013, 165, 1, 2),
	(27, 2028, -0.49969970405275277, 1013, 177, 345, 2),
	(27, 2029, 0.5502570068202104, 1014, 1425, 1, 2),
	(27, 2030, -0.49969970405275277, 1014, 1441, 289, 2),
	(27, 2031, 0.5502570068202104, 1015, 1076, 1, 2),
	(27, 2032, -0.49969970405275277, 1015, 1085, 1493, 2),
	(27, 2033, 0.5502570068202104, 1016, 1062, 1, 2),
	(27, 2034, -0.49969970405275277, 1016, 1064, 1241, 2),
	(27, 2035, 0.5502570068202104, 1017, 1499, 1, 2),
	(27, 2036, -0.49969970405275277, 1018, 55, 723, 2),
	(27, 2037, 0.5502570068202104, 1018, 721, 1, 2),
	(27, 2038, -0.49969970405275277, 1018, 731, 639, 2),
	(27, 2039, 0.5502570068202104, 1019, 801, 1, 2),
	(27, 2040, -0.49969970405275277, 1019, 851, 121, 2),
	(27, 2041, 0.5502570068202104, 1020, 172, 1, 2),
	(27, 2042, -0.49969970405275277, 1020, 197, 583, 2),
	(27, 2043, 0.5502570068202104, 1021, 1093, 1, 2),
	(27, 2044, -0.49969970405275277, 1021, 1094, 1227, 2),
	(27, 2045, 0.5502570068202104, 1022, 407, 1, 2),
	(27, 2046, -0.49969970405275277, 1022, 412, 905, 2),
	(27, 2047, 0.5502570068202104, 1023, 758, 1, 2),
	(27, 2048, -0.49969970405275277, 1023, 763, 765, 2),
	(27, 2049, 0.5502570068202104, 1024, 276, 1, 2),
	(27, 2050, -0.49969970405275277, 1024, 333, 1143, 2),
	(27, 2051, 0.5502570068202104, 1025, 975, 1, 2),
	(27, 2052, -0.49969970405275277, 1025, 1014, 751, 2),
	(27, 2053, 0.5502570068202104, 1026, 650, 1, 2),
	(27, 2054, -0.49969970405275277, 1026, 670, 835, 2),
	(27, 2055, 0.5502570068202104, 1027, 1308, 1, 2),
	(27, 2056, -0.49969970405275277, 1027, 1326, 1213, 2),
	(27, 2057, 0.5502570068202104, 1028, 950, 1, 2),
	(27, 2058, -0.49969970405275277, 1028, 969, 261, 2),
	(27, 2059, 0.5502570068202104, 1029, 255, 1, 2),
	(27, 2060, -0.49969970405275277, 1029, 268, 583, 2),
	(27, 2061, 0.5502570068202104, 1030, 366, 1, 2),
	(27, 2062, -0.49969970405275277, 1030, 379, 611, 2),
	(27, 2063, 0.5502570068202104, 1031, 711, 1, 2),
	(27, 2064, -0.49969970405275277, 1031, 720, 933, 2),
	(27, 2065, 0.5502570068202104, 1032, 931, 1, 2),
	(27, 2066, -0.49969970405275277, 1032, 938, 107, 2),
	(27, 2067, 0.5502570068202104, 1033, 1168, 1, 2),
	(27, 2068, -0.49969970405275277, 1033, 1171, 275, 2),
	(27, 2069, 0.5502570068202104, 1034, 1496, 1, 2),
	(27, 2070, -0.49969970405275277, 1035, 27, 905, 2),
	(27, 2071, 0.5502570068202104, 1035, 676, 1, 2),
	(27, 2072, -0.49969970405275277, 1035, 682, 849, 2),
	(27, 2073, 0.5502570068202104, 1036, 782, 1, 2),
	(27, 2074, -0.49969970405275277, 1036, 802, 1017, 2),
	(27, 2075, 0.5502570068202104, 1037, 1059, 1, 2),
	(27, 2076, -0.49969970405275277, 1037, 1068, 751, 2),
	(27, 2077, 0.5502570068202104, 1038, 137, 1, 2),
	(27, 2078, -0.49969970405275277, 1038, 144, 821, 2),
	(27, 2079, 0.5502570068202104, 1039, 175, 1, 2),
	(27, 2080, -0.49969970405275277, 1039, 178, 121, 2),
	(27, 2081, 0.5502570068202104, 1040, 730, 1, 2),
	(27, 2082, -0.49969970405275277, 1040, 732, 793, 2),
	(27, 2083, 0.5502570068202104, 1041, 1355, 1, 2),
	(27, 2084, -0.49969970405275277, 1041, 1357, 205, 2),
	(27, 2085, 0.5502570068202104, 1042, 1143, 1, 2),
	(27, 2086, -0.49969970405275277, 1042, 1145, 359, 2),
	(27, 2087, 0.5502570068202104, 1043, 1347, 1, 2),
	(27, 2088, -0.49969970405275277, 1043, 1365, 1129, 2),
	(27, 2089, 0.5502570068202104, 1044, 1326, 1, 2),
	(27, 2090, -0.49969970405275277, 1044, 1329, 37, 2),
	(27, 2091, 0.5502570068202104, 1045, 1311, 1, 2),
	(27, 2092, -0.49969970405275277, 1045, 1312, 261, 2),
	(27, 2093, 0.5502570068202104, 1046, 314, 1, 2),
	(27, 2094, -0.49969970405275277, 1046, 325, 275, 2),
	(27, 2095, 0.5502570068202104, 1047, 96, 1, 2),
	(27, 2096, -0.49969970405275277, 1047, 101, 1101, 2),
	(27, 2097, 0.5502570068202104, 1048, 1021, 1, 2),
	(27, 2098, -0.49969970405275277, 1048, 1034, 1227, 2),
	(27, 2099, 0.5502570068202104, 1049, 726, 1, 2),
	(27, 2100, -0.49969970405275277, 1049, 751, 1493, 2),
	(27, 2101, 0.5502570068202104, 1050, 452, 1, 2),
	(27, 2102, -0.49969970405275277, 1050, 454, 191, 2),
	(27, 2103, 0.5502570068202104, 1051, 477, 1, 2),
	(27, 2104, -0.49969970405275277, 1051, 504, 835, 2),
	(27, 2105, 0.5502570068202104, 1052, 452, 1, 2),
	(27, 2106, -0.49969970405275277, 1052, 475, 1115, 2),
	(27, 2107, 0.5502570068202104, 1053, 955, 1, 2),
	(27, 2108, -0.49969970405275277, 1053, 965, 653, 2),
	(27, 2109, 0.5502570068202104, 1054, 1261, 1, 2),
	(27, 2110, -0.49969970405275277, 1054, 1272, 737, 2),
	(27, 2111, 0.5502570068202104, 1055, 53, 1, 2),
	(27, 2112, -0.49969970405275277, 1055, 55, 891, 2),
	(27, 2113, 0.5502570068202104, 1056, 110, 1, 2),
	(27, 2114, -0.49969970405275277, 1056, 113, 681, 2),
	(27, 2115, 0.5502570068202104, 1057, 279, 1, 2),
	(27, 2116, -0.49969970405275277, 1057, 297, 667, 2),
	(27, 2117, 0.5502570068202104, 1058, 511, 1, 2),
	(27, 2118, -0.49969970405275277, 1058, 532, 93, 2),
	(27, 2119, 0.5502570068202104, 1059, 1282, 1, 2),
	(27, 2120, -0.49969970405275277, 1059, 1292, 653, 2),
	(27, 2121, 0.5502570068202104, 1060, 377, 1, 2),
	(27, 2122, -0.49969970405275277, 1060, 383, 331, 2),
	(27, 2123, 0.5502570068202104, 1061, 600, 1, 2),
	(27, 2124, -0.49969970405275277, 1061, 607, 555, 2),
	(27, 2125, 0.5502570068202104, 1062, 1174, 1, 2),
	(27, 2126, -0.49969970405275277, 1062, 1175, 737, 2),
	(27, 2127, 0.5502570068202104, 1063, 1179, 1, 2),
	(27, 2128, -0.49969970405275277, 1063, 1196, 163, 2),
	(27, 2129, 0.5502570068202104, 1064, 41, 1, 2),
	(27, 2130, -0.49969970405275277, 1064, 47, 359, 2),
	(27, 2131, 0.5502570068202104, 1065, 963, 1, 2),
	(27, 2132, -0.49969970405275277, 1065, 981, 51, 2),
	(27, 2133, 0.5502570068202104, 1066, 269, 1, 2),
	(27, 2134, -0.49969970405275277, 1066, 270, 625, 2),
	(27, 2135, 0.5502570068202104, 1067, 147, 1, 2),
	(27, 2136, -0.49969970405275277, 1067, 160, 1339, 2),
	(27, 2137, 0.5502570068202104, 1068, 375, 1, 2),
	(27, 2138, -0.49969970405275277, 1068, 380, 961, 2),
	(27, 2139, 0.5502570068202104, 1069, 464, 1, 2),
	(27, 2140, -0.49969970405275277, 1069, 467, 149, 2),
	(27, 2141, 0.5502570068202104, 1070, 68, 1, 2),
	(27, 2142, -0.49969970405275277, 1070, 71, 1101, 2),
	(27, 2143, 0.5502570068202104, 1071, 504, 1, 2),
	(27, 2144, -0.49969970405275277, 1071, 548, 947, 2),
	(27, 2145, 0.5502570068202104, 1072, 189, 1, 2),
	(27, 2146, -0.49969970405275277, 1072, 213, 849, 2),
	(27, 2147, 0.5502570068202104, 1073, 147, 1, 2),
	(27, 2148, -0.49969970405275277, 1073, 159, 695, 2),
	(27, 2149, 0.5502570068202104, 1074, 970, 1, 2),
	(27, 2150, -0.49969970405275277, 1074, 973, 1199, 2),
	(27, 2151, 0.5502570068202104, 1075, 1134, 1, 2),
	(27, 2152, -0.49969970405275277, 1075, 1147, 681, 2),
	(27, 2153, 0.5502570068202104, 1076, 744, 1, 2),
	(27, 2154, -0.49969970405275277, 1076, 746, 261, 2),
	(27, 2155, 0.5502570068202104, 1077, 918, 1, 2),
	(27, 2156, -0.49969970405275277, 1077, 924, 1269, 2),
	(27, 2157, 0.5502570068202104, 1078, 713, 1, 2),
	(27, 2158, -0.49969970405275277, 1078, 736, 1059, 2),
	(27, 2159, 0.5502570068202104, 1079, 394, 1, 2),
	(27, 2160, -0.49969970405275277, 1079, 406, 611, 2),
	(27, 2161, 0.5502570068202104, 1080, 76, 1, 2),
	(27, 2162, -0.49969970405275277, 1080, 156, 1465, 2),
	(27, 2163, 0.5502570068202104, 1081, 624, 1, 2),
	(27, 2164, -0.49969970405275277, 1081, 643, 751, 2),
	(27, 2165, 0.5502570068202104, 1082, 1214, 1, 2),
	(27, 2166, -0.49969970405275277, 1082, 1237, 1059, 2),
	(27, 2167, 0.5502570068202104, 1083, 215, 1, 2),
	(27, 2168, -0.49969970405275277, 1083, 216, 457, 2),
	(27, 2169, 0.5502570068202104, 1084, 1364, 1, 2),
	(27, 2170, -0.49969970405275277, 1084, 1366, 681, 2),
	(27, 2171, 0.5502570068202104, 1085, 966, 1, 2),
	(27, 2172, -0.49969970405275277, 1085, 969, 1199, 2),
	(27, 2173, 0.5502570068202104, 1086, 1082, 1, 2),
	(27, 2174, -0.49969970405275277, 1086, 1085, 695, 2),
	(27, 2175, 0.5502570068202104, 1087, 451, 1, 2),
	(27, 2176, -0.49969970405275277, 1087, 463, 709, 2),
	(27, 2177, 0.5502570068202104, 1088, 1255, 1, 2),
	(27, 2178, -0.49969970405275277, 1088, 1281, 457, 2),
	(27, 2179, 0.5502570068202104, 1089, 1213, 1, 2),
	(27, 2180, -0.49969970405275277, 1089, 1215, 723, 2),
	(27, 2181, 0.5502570068202104, 1090, 692, 1, 2),
	(27, 2182, -0.49969970405275277, 1090, 699, 1003, 2),
	(27, 2183, 0.5502570068202104, 1091, 549, 1, 2),
	(27, 2184, -0.49969970405275277, 1091, 556, 401, 2),
	(27, 2185, 0.5502570068202104, 1092, 89, 1, 2),
	(27, 2186, -0.49969970405275277, 1092, 100, 443, 2),
	(27, 2187, 0.5502570068202104, 1093, 839, 1, 2),
	(27, 2188, -0.49969970405275277, 1093, 850, 583, 2),
	(27, 2189, 0.5502570068202104, 1094, 860, 1, 2),
	(27, 2190, -0.49969970405275277, 1094, 862, 79, 2),
	(27, 2191, 0.5502570068202104, 1095, 145, 1, 2),
	(27, 2192, -0.49969970405275277, 1095, 148, 569, 2),
	(27, 2193, 0.5502570068202104, 1096, 972, 1, 2),
	(27, 2194, -0.49969970405275277, 1096, 993, 471, 2),
	(27, 2195, 0.5502570068202104, 1097, 657, 1, 2),
	(27, 2196, -0.49969970405275277, 1097, 688, 765, 2),
	(27, 2197, 0.5502570068202104, 1098, 1288, 1, 2),
	(27, 2198, -0.49969970405275277, 1098, 1297, 303, 2),
	(27, 2199, 0.5502570068202104, 1099, 252, 1, 2),
	(27, 2200, -0.49969970405275277, 1099, 254, 1003, 2),
	(27, 2201, 0.5502570068202104, 1100, 631, 1, 2),
	(27, 2202, -0.49969970405275277, 1100, 637, 681, 2),
	(27, 2203, 0.5502570068202104, 1101, 474, 1, 2),
	(27, 2204, -0.49969970405275277, 1101, 483, 275, 2),
	(27, 2205, 0.5502570068202104, 1102, 1444, 1, 2),
	(27, 2206, -0.49969970405275277, 1102, 1457, 723, 2),
	(27, 2207, 0.5502570068202104, 1103, 1341, 1, 2),
	(27, 2208, -0.49969970405275277, 1103, 1344, 107, 2),
	(27, 2209, 0.5502570068202104, 1104, 541, 1, 2),
	(27, 2210, -0.49969970405275277, 1104, 546, 1003, 2),
	(27, 2211, 0.5502570068202104, 1105, 451, 1, 2),
	(27, 2212, -0.49969970405275277, 1105, 475, 499, 2),
	(27, 2213, 0.5502570068202104, 1106, 1443, 1, 2),
	(27, 2214, -0.49969970405275277, 1106, 1455, 163, 2),
	(27, 2215, 0.5502570068202104, 1107, 61, 1, 2),
	(27, 2216, -0.49969970405275277, 1107, 75, 331, 2),
	(27, 2217, 0.5502570068202104, 1108, 1401, 1, 2),
	(27, 2218, -0.49969970405275277, 1108, 1404, 583, 2),
	(27, 2219, 0.5502570068202104, 1109, 1217, 1, 2),
	(27, 2220, -0.49969970405275277, 1109, 1233, 1283, 2),
	(27, 2221, 0.5502570068202104, 1110, 557, 1, 2),
	(27, 2222, -0.49969970405275277, 1110, 581, 429, 2),
	(27, 2223, 0.5502570068202104, 1111, 216, 1, 2),
	(27, 2224, -0.49969970405275277, 1111, 235, 177, 2),
	(27, 2225, 0.5502570068202104, 1112, 270, 1, 2),
	(27, 2226, -0.49969970405275277, 1112, 274, 1073, 2),
	(27, 2227, 0.5502570068202104, 1113, 526, 1, 2),
	(27, 2228, -0.49969970405275277, 1113, 527, 37, 2),
	(27, 2229, 0.5502570068202104, 1114, 299, 1, 2),
	(27, 2230, -0.49969970405275277, 1114, 300, 149, 2),
	(27, 2231, 0.5502570068202104, 1115, 111, 1, 2),
	(27, 2232, -0.49969970405275277, 1115, 118, 471, 2),
	(27, 2233, 0.5502570068202104, 1116, 319, 1, 2),
	(27, 2234, -0.49969970405275277, 1116, 320, 289, 2),
	(27, 2235, 0.5502570068202104, 1117, 486, 1, 2),
	(27, 2236, -0.49969970405275277, 1117, 491, 107, 2),
	(27, 2237, 0.5502570068202104, 1118, 685, 1, 2),
	(27, 2238, -0.49969970405275277, 1118, 693, 107, 2),
	(27, 2239, 0.5502570068202104, 1119, 338, 1, 2),
	(27, 2240, -0.49969970405275277, 1119, 339, 1185, 2),
	(27, 2241, 0.5502570068202104, 1120, 200, 1, 2),
	(27, 2242, -0.49969970405275277, 1120, 206, 821, 2),
	(27, 2243, 0.5502570068202104, 1121, 828, 1, 2),
	(27, 2244, -0.49969970405275277, 1121, 846, 933, 2),
	(27, 2245, 0.5502570068202104, 1122, 627, 1, 2),
	(27, 2246, -0.49969970405275277, 1122, 639, 681, 2),
	(27, 2247, 0.5502570068202104, 1123, 1302, 1, 2),
	(27, 2248, -0.49969970405275277, 1123, 1311, 177, 2),
	(27, 2249, 0.5502570068202104, 1124, 467, 1, 2),
	(27, 2250, -0.49969970405275277, 1124, 474, 765, 2),
	(27, 2251, 0.5502570068202104, 1125, 417, 1, 2),
	(27, 2252, -0.49969970405275277, 1125, 419, 415, 2);
INSERT INTO perceptron.updates VALUES
	(27, 2253, 0.5502570068202104, 1126, 1337, 1, 2),
	(27, 2254, -0.49969970405275277, 1126, 1352, 457, 2),
	(27, 2255, 0.5502570068202104, 1127, 1499, 1, 2),
	(27, 2256, -0.49969970405275277, 1127, 1500, 499, 2),
	(27, 2257, 0.5502570068202104, 1128, 26, 1, 2),
	(27, 2258, -0.49969970405275277, 1128, 28, 975, 2),
	(27, 2259, 0.5502570068202104, 1129, 411, 1, 2),
	(27, 2260, -0.49969970405275277, 1129, 421, 1129, 2),
	(27, 2261, 0.5502570068202104, 1130, 806, 1, 2),
	(27, 2262, -0.49969970405275277, 1130, 815, 765, 2),
	(27, 2263, 0.5502570068202104, 1131, 66, 1, 2),
	(27, 2264, -0.49969970405275277, 1131, 71, 891, 2),
	(27, 2265, 0.5502570068202104, 1132, 61, 1, 2),
	(27, 2266, -0.49969970405275277, 1132, 63, 429, 2),
	(27, 2267, 0.5502570068202104, 1133, 543, 1, 2),
	(27, 2268, -0.49969970405275277, 1133, 548, 429, 2),
	(27, 2269, 0.5502570068202104, 1134, 109, 1, 2),
	(27, 2270, -0.49969970405275277, 1134, 169, 1213, 2),
	(27, 2271, 0.5502570068202104, 1135, 858, 1, 2),
	(27, 2272, -0.49969970405275277, 1135, 865, 905, 2),
	(27, 2273, 0.5502570068202104, 1136, 932, 1, 2),
	(27, 2274, -0.49969970405275277, 1136, 974, 863, 2),
	(27, 2275, 0.5502570068202104, 1137, 921, 1, 2),
	(27, 2276, -0.49969970405275277, 1137, 923, 107, 2),
	(27, 2277, 0.5502570068202104, 1138, 1156, 1, 2),
	(27, 2278, -0.49969970405275277, 1138, 1175, 1283, 2),
	(27, 2279, 0.5502570068202104, 1139, 874, 1, 2),
	(27, 2280, -0.49969970405275277, 1139, 876, 1269, 2),
	(27, 2281, 0.5502570068202104, 1140, 1243, 1, 2),
	(27, 2282, -0.49969970405275277, 1140, 1249, 1241, 2),
	(27, 2283, 0.5502570068202104, 1141, 1132, 1, 2),
	(27, 2284, -0.49969970405275277, 1141, 1224, 1031, 2),
	(27, 2285, 0.5502570068202104, 1142, 645, 1, 2),
	(27, 2286, -0.49969970405275277, 1142, 655, 1409, 2),
	(27, 2287, 0.5502570068202104, 1143, 666, 1, 2),
	(27, 2288, -0.49969970405275277, 1143, 670, 79, 2),
	(27, 2289, 0.5502570068202104, 1144, 791, 1, 2),
	(27, 2290, -0.49969970405275277, 1144, 804, 177, 2),
	(27, 2291, 0.5502570068202104, 1145, 1110, 1, 2),
	(27, 2292, -0.49969970405275277, 1145, 1136, 765, 2),
	(27, 2293, 0.5502570068202104, 1146, 303, 1, 2),
	(27, 2294, -0.49969970405275277, 1146, 311, 233, 2),
	(27, 2295, 0.5502570068202104, 1147, 1489, 1, 2),
	(27, 2296, -0.49969970405275277, 1148, 5, 23, 2),
	(27, 2297, 0.5502570068202104, 1148, 71, 1, 2),
	(27, 2298, -0.49969970405275277, 1148, 95, 471, 2),
	(27, 2299, 0.5502570068202104, 1149, 830, 1, 2),
	(27, 2300, -0.49969970405275277, 1149, 831, 569, 2),
	(27, 2301, 0.5502570068202104, 1150, 787, 1, 2),
	(27, 2302, -0.49969970405275277, 1150, 790, 723, 2),
	(27, 2303, 0.5502570068202104, 1151, 540, 1, 2),
	(27, 2304, -0.49969970405275277, 1151, 556, 1045, 2),
	(27, 2305, 0.5502570068202104, 1152, 1046, 1, 2),
	(27, 2306, -0.49969970405275277, 1152, 1066, 597, 2),
	(27, 2307, 0.5502570068202104, 1153, 1076, 1, 2),
	(27, 2308, -0.49969970405275277, 1153, 1079, 191, 2),
	(27, 2309, 0.5502570068202104, 1154, 823, 1, 2),
	(27, 2310, -0.49969970405275277, 1154, 839, 233, 2),
	(27, 2311, 0.5502570068202104, 1155, 1398, 1, 2),
	(27, 2312, -0.49969970405275277, 1155, 1416, 135, 2),
	(27, 2313, 0.5502570068202104, 1156, 761, 1, 2),
	(27, 2314, -0.49969970405275277, 1156, 763, 359, 2),
	(27, 2315, 0.5502570068202104, 1157, 1357, 1, 2),
	(27, 2316, -0.49969970405275277, 1157, 1370, 947, 2),
	(27, 2317, 0.5502570068202104, 1158, 1303, 1, 2),
	(27, 2318, -0.49969970405275277, 1158, 1309, 1017, 2),
	(27, 2319, 0.5502570068202104, 1159, 1081, 1, 2),
	(27, 2320, -0.49969970405275277, 1159, 1093, 303, 2),
	(27, 2321, 0.5502570068202104, 1160, 1157, 1, 2),
	(27, 2322, -0.49969970405275277, 1160, 1160, 1031, 2),
	(27, 2323, 0.5502570068202104, 1161, 673, 1, 2),
	(27, 2324, -0.49969970405275277, 1161, 677, 597, 2),
	(27, 2325, 0.5502570068202104, 1162, 516, 1, 2),
	(27, 2326, -0.49969970405275277, 1162, 528, 1003, 2),
	(27, 2327, 0.5502570068202104, 1163, 1453, 1, 2),
	(27, 2328, -0.49969970405275277, 1163, 1455, 597, 2),
	(27, 2329, 0.5502570068202104, 1164, 930, 1, 2),
	(27, 2330, -0.49969970405275277, 1164, 936, 835, 2),
	(27, 2331, 0.5502570068202104, 1165, 1287, 1, 2),
	(27, 2332, -0.49969970405275277, 1165, 1296, 1367, 2),
	(27, 2333, 0.5502570068202104, 1166, 66, 1, 2),
	(27, 2334, -0.49969970405275277, 1166, 102, 919, 2),
	(27, 2335, 0.5502570068202104, 1167, 1019, 1, 2),
	(27, 2336, -0.49969970405275277, 1167, 1042, 835, 2),
	(27, 2337, 0.5502570068202104, 1168, 774, 1, 2),
	(27, 2338, -0.49969970405275277, 1168, 796, 1339, 2),
	(27, 2339, 0.5502570068202104, 1169, 370, 1, 2),
	(27, 2340, -0.49969970405275277, 1169, 375, 191, 2),
	(27, 2341, 0.5502570068202104, 1170, 1082, 1, 2),
	(27, 2342, -0.49969970405275277, 1170, 1096, 1437, 2),
	(27, 2343, 0.5502570068202104, 1171, 1388, 1, 2),
	(27, 2344, -0.49969970405275277, 1171, 1390, 1325, 2),
	(27, 2345, 0.5502570068202104, 1172, 1094, 1, 2),
	(27, 2346, -0.49969970405275277, 1172, 1110, 639, 2),
	(27, 2347, 0.5502570068202104, 1173, 37, 1, 2),
	(27, 2348, -0.49969970405275277, 1173, 40, 443, 2),
	(27, 2349, 0.5502570068202104, 1174, 111, 1, 2),
	(27, 2350, -0.49969970405275277, 1174, 125, 1479, 2),
	(27, 2351, 0.5502570068202104, 1175, 1231, 1, 2),
	(27, 2352, -0.49969970405275277, 1175, 1251, 205, 2),
	(27, 2353, 0.5502570068202104, 1176, 470, 1, 2),
	(27, 2354, -0.49969970405275277, 1176, 484, 933, 2),
	(27, 2355, 0.5502570068202104, 1177, 1137, 1, 2),
	(27, 2356, -0.49969970405275277, 1177, 1151, 709, 2),
	(27, 2357, 0.5502570068202104, 1178, 701, 1, 2),
	(27, 2358, -0.49969970405275277, 1178, 702, 849, 2),
	(27, 2359, 0.5502570068202104, 1179, 1159, 1, 2),
	(27, 2360, -0.49969970405275277, 1179, 1200, 1255, 2),
	(27, 2361, 0.5502570068202104, 1180, 40, 1, 2),
	(27, 2362, -0.49969970405275277, 1180, 71, 219, 2),
	(27, 2363, 0.5502570068202104, 1181, 990, 1, 2),
	(27, 2364, -0.49969970405275277, 1181, 1029, 849, 2),
	(27, 2365, 0.5502570068202104, 1182, 117, 1, 2),
	(27, 2366, -0.49969970405275277, 1182, 126, 1283, 2),
	(27, 2367, 0.5502570068202104, 1183, 317, 1, 2),
	(27, 2368, -0.49969970405275277, 1183, 326, 37, 2),
	(27, 2369, 0.5502570068202104, 1184, 1253, 1, 2),
	(27, 2370, -0.49969970405275277, 1184, 1273, 1409, 2),
	(27, 2371, 0.5502570068202104, 1185, 879, 1, 2),
	(27, 2372, -0.49969970405275277, 1185, 885, 219, 2),
	(27, 2373, 0.5502570068202104, 1186, 37, 1, 2),
	(27, 2374, -0.49969970405275277, 1186, 53, 667, 2),
	(27, 2375, 0.5502570068202104, 1187, 632, 1, 2),
	(27, 2376, -0.49969970405275277, 1187, 639, 527, 2),
	(27, 2377, 0.5502570068202104, 1188, 934, 1, 2),
	(27, 2378, -0.49969970405275277, 1188, 938, 233, 2),
	(27, 2379, 0.5502570068202104, 1189, 671, 1, 2),
	(27, 2380, -0.49969970405275277, 1189, 694, 639, 2),
	(27, 2381, 0.5502570068202104, 1190, 1207, 1, 2),
	(27, 2382, -0.49969970405275277, 1190, 1215, 415, 2),
	(27, 2383, 0.5502570068202104, 1191, 888, 1, 2),
	(27, 2384, -0.49969970405275277, 1191, 922, 1381, 2),
	(27, 2385, 0.5502570068202104, 1192, 960, 1, 2),
	(27, 2386, -0.49969970405275277, 1192, 980, 331, 2),
	(27, 2387, 0.5502570068202104, 1193, 205, 1, 2),
	(27, 2388, -0.49969970405275277, 1193, 208, 233, 2),
	(27, 2389, 0.5502570068202104, 1194, 1358, 1, 2),
	(27, 2390, -0.49969970405275277, 1194, 1362, 793, 2),
	(27, 2391, 0.5502570068202104, 1195, 1099, 1, 2),
	(27, 2392, -0.49969970405275277, 1195, 1111, 1115, 2),
	(27, 2393, 0.5502570068202104, 1196, 453, 1, 2),
	(27, 2394, -0.49969970405275277, 1196, 467, 107, 2),
	(27, 2395, 0.5502570068202104, 1197, 69, 1, 2),
	(27, 2396, -0.49969970405275277, 1197, 80, 79, 2),
	(27, 2397, 0.5502570068202104, 1198, 1438, 1, 2),
	(27, 2398, -0.49969970405275277, 1198, 1469, 779, 2),
	(27, 2399, 0.5502570068202104, 1199, 797, 1, 2),
	(27, 2400, -0.49969970405275277, 1199, 804, 793, 2),
	(27, 2401, 0.5502570068202104, 1200, 965, 1, 2),
	(27, 2402, -0.49969970405275277, 1200, 997, 709, 2),
	(27, 2403, 0.5502570068202104, 1201, 1490, 1, 2),
	(27, 2404, -0.49969970405275277, 1201, 1493, 723, 2),
	(27, 2405, 0.5502570068202104, 1202, 231, 1, 2),
	(27, 2406, -0.49969970405275277, 1202, 258, 1339, 2),
	(27, 2407, 0.5502570068202104, 1203, 1211, 1, 2),
	(27, 2408, -0.49969970405275277, 1203, 1231, 653, 2),
	(27, 2409, 0.5502570068202104, 1204, 1284, 1, 2),
	(27, 2410, -0.49969970405275277, 1204, 1300, 317, 2),
	(27, 2411, 0.5502570068202104, 1205, 812, 1, 2),
	(27, 2412, -0.49969970405275277, 1205, 818, 51, 2),
	(27, 2413, 0.5502570068202104, 1206, 262, 1, 2),
	(27, 2414, -0.49969970405275277, 1206, 264, 639, 2),
	(27, 2415, 0.5502570068202104, 1207, 537, 1, 2),
	(27, 2416, -0.49969970405275277, 1207, 538, 513, 2),
	(27, 2417, 0.5502570068202104, 1208, 95, 1, 2),
	(27, 2418, -0.49969970405275277, 1208, 100, 275, 2),
	(27, 2419, 0.5502570068202104, 1209, 1469, 1, 2),
	(27, 2420, -0.49969970405275277, 1209, 1479, 765, 2),
	(27, 2421, 0.5502570068202104, 1210, 1443, 1, 2),
	(27, 2422, -0.49969970405275277, 1210, 1451, 1115, 2),
	(27, 2423, 0.5502570068202104, 1211, 633, 1, 2),
	(27, 2424, -0.49969970405275277, 1211, 641, 807, 2),
	(27, 2425, 0.5502570068202104, 1212, 517, 1, 2),
	(27, 2426, -0.49969970405275277, 1212, 518, 289, 2),
	(27, 2427, 0.5502570068202104, 1213, 61, 1, 2),
	(27, 2428, -0.49969970405275277, 1213, 67, 121, 2),
	(27, 2429, 0.5502570068202104, 1214, 1375, 1, 2),
	(27, 2430, -0.49969970405275277, 1214, 1377, 485, 2),
	(27, 2431, 0.5502570068202104, 1215, 1195, 1, 2),
	(27, 2432, -0.49969970405275277, 1215, 1234, 765, 2),
	(27, 2433, 0.5502570068202104, 1216, 615, 1, 2),
	(27, 2434, -0.49969970405275277, 1216, 622, 149, 2),
	(27, 2435, 0.5502570068202104, 1217, 1491, 1, 2),
	(27, 2436, -0.49969970405275277, 1218, 3, 65, 2),
	(27, 2437, 0.5502570068202104, 1218, 1212, 1, 2),
	(27, 2438, -0.49969970405275277, 1218, 1223, 1157, 2),
	(27, 2439, 0.5502570068202104, 1219, 626, 1, 2),
	(27, 2440, -0.49969970405275277, 1219, 629, 1451, 2),
	(27, 2441, 0.5502570068202104, 1220, 137, 1, 2),
	(27, 2442, -0.49969970405275277, 1220, 145, 1227, 2),
	(27, 2443, 0.5502570068202104, 1221, 630, 1, 2),
	(27, 2444, -0.49969970405275277, 1221, 654, 695, 2),
	(27, 2445, 0.5502570068202104, 1222, 66, 1, 2),
	(27, 2446, -0.49969970405275277, 1222, 70, 1353, 2),
	(27, 2447, 0.5502570068202104, 1223, 228, 1, 2),
	(27, 2448, -0.49969970405275277, 1223, 237, 765, 2),
	(27, 2449, 0.5502570068202104, 1224, 1199, 1, 2),
	(27, 2450, -0.49969970405275277, 1224, 1201, 611, 2),
	(27, 2451, 0.5502570068202104, 1225, 674, 1, 2),
	(27, 2452, -0.49969970405275277, 1225, 693, 1423, 2),
	(27, 2453, 0.5502570068202104, 1226, 1169, 1, 2),
	(27, 2454, -0.49969970405275277, 1226, 1220, 135, 2),
	(27, 2455, 0.5502570068202104, 1227, 1180, 1, 2),
	(27, 2456, -0.49969970405275277, 1227, 1212, 135, 2),
	(27, 2457, 0.5502570068202104, 1228, 1131, 1, 2),
	(27, 2458, -0.49969970405275277, 1228, 1140, 219, 2),
	(27, 2459, 0.5502570068202104, 1229, 885, 1, 2),
	(27, 2460, -0.49969970405275277, 1229, 887, 205, 2),
	(27, 2461, 0.5502570068202104, 1230, 741, 1, 2),
	(27, 2462, -0.49969970405275277, 1230, 790, 1479, 2),
	(27, 2463, 0.5502570068202104, 1231, 1423, 1, 2),
	(27, 2464, -0.49969970405275277, 1231, 1426, 611, 2),
	(27, 2465, 0.5502570068202104, 1232, 1173, 1, 2),
	(27, 2466, -0.49969970405275277, 1232, 1218, 1003, 2),
	(27, 2467, 0.5502570068202104, 1233, 1228, 1, 2),
	(27, 2468, -0.49969970405275277, 1233, 1241, 1227, 2),
	(27, 2469, 0.5502570068202104, 1234, 937, 1, 2),
	(27, 2470, -0.49969970405275277, 1234, 965, 947, 2),
	(27, 2471, 0.5502570068202104, 1235, 1350, 1, 2),
	(27, 2472, -0.49969970405275277, 1235, 1352, 1171, 2),
	(27, 2473, 0.5502570068202104, 1236, 767, 1, 2),
	(27, 2474, -0.49969970405275277, 1236, 768, 1073, 2),
	(27, 2475, 0.5502570068202104, 1237, 1025, 1, 2),
	(27, 2476, -0.49969970405275277, 1237, 1044, 1157, 2),
	(27, 2477, 0.5502570068202104, 1238, 264, 1, 2),
	(27, 2478, -0.49969970405275277, 1238, 319, 1423, 2),
	(27, 2479, 0.5502570068202104, 1239, 990, 1, 2),
	(27, 2480, -0.49969970405275277, 1239, 1008, 1451, 2),
	(27, 2481, 0.5502570068202104, 1240, 479, 1, 2),
	(27, 2482, -0.49969970405275277, 1240, 487, 625, 2),
	(27, 2483, 0.5502570068202104, 1241, 398, 1, 2),
	(27, 2484, -0.49969970405275277, 1241, 400, 541, 2),
	(27, 2485, 0.5502570068202104, 1242, 1369, 1, 2),
	(27, 2486, -0.49969970405275277, 1242, 1393, 457, 2),
	(27, 2487, 0.5502570068202104, 1243, 1226, 1, 2),
	(27, 2488, -0.49969970405275277, 1243, 1229, 1045, 2),
	(27, 2489, 0.5502570068202104, 1244, 107, 1, 2),
	(27, 2490, -0.49969970405275277, 1244, 125, 611, 2),
	(27, 2491, 0.5502570068202104, 1245, 187, 1, 2),
	(27, 2492, -0.49969970405275277, 1245, 204, 457, 2),
	(27, 2493, 0.5502570068202104, 1246, 1320, 1, 2),
	(27, 2494, -0.49969970405275277, 1246, 1332, 1087, 2),
	(27, 2495, 0.5502570068202104, 1247, 854, 1, 2),
	(27, 2496, -0.49969970405275277, 1247, 859, 65, 2),
	(27, 2497, 0.5502570068202104, 1248, 398, 1, 2),
	(27, 2498, -0.49969970405275277, 1248, 404, 1227, 2),
	(27, 2499, 0.5502570068202104, 1249, 104, 1, 2),
	(27, 2500, -0.49969970405275277, 1249, 106, 709, 2),
	(27, 2501, 0.5502570068202104, 1250, 309, 1, 2),
	(27, 2502, -0.49969970405275277, 1250, 310, 1255, 2),
	(27, 2503, 0.5502570068202104, 1251, 1194, 1, 2),
	(27, 2504, -0.49969970405275277, 1251, 1201, 1199, 2),
	(27, 2505, 0.5502570068202104, 1252, 358, 1, 2),
	(27, 2506, -0.49969970405275277, 1252, 359, 1395, 2),
	(27, 2507, 0.5502570068202104, 1253, 830, 1, 2),
	(27, 2508, -0.49969970405275277, 1253, 838, 37, 2),
	(27, 2509, 0.5502570068202104, 1254, 598, 1, 2),
	(27, 2510, -0.49969970405275277, 1254, 607, 1465, 2),
	(27, 2511, 0.5502570068202104, 1255, 1069, 1, 2),
	(27, 2512, -0.49969970405275277, 1255, 1076, 541, 2),
	(27, 2513, 0.5502570068202104, 1256, 302, 1, 2),
	(27, 2514, -0.49969970405275277, 1256, 330, 471, 2),
	(27, 2515, 0.5502570068202104, 1257, 1480, 1, 2),
	(27, 2516, -0.49969970405275277, 1257, 1498, 149, 2),
	(27, 2517, 0.5502570068202104, 1258, 1231, 1, 2),
	(27, 2518, -0.49969970405275277, 1258, 1234, 1171, 2),
	(27, 2519, 0.5502570068202104, 1259, 1025, 1, 2),
	(27, 2520, -0.49969970405275277, 1259, 1029, 51, 2),
	(27, 2521, 0.5502570068202104, 1260, 511, 1, 2),
	(27, 2522, -0.49969970405275277, 1260, 521, 1437, 2),
	(27, 2523, 0.5502570068202104, 1261, 611, 1, 2),
	(27, 2524, -0.49969970405275277, 1261, 620, 485, 2),
	(27, 2525, 0.5502570068202104, 1262, 1295, 1, 2),
	(27, 2526, -0.49969970405275277, 1262, 1319, 1045, 2),
	(27, 2527, 0.5502570068202104, 1263, 305, 1, 2),
	(27, 2528, -0.49969970405275277, 1263, 309, 737, 2),
	(27, 2529, 0.5502570068202104, 1264, 40, 1, 2),
	(27, 2530, -0.49969970405275277, 1264, 41, 233, 2),
	(27, 2531, 0.5502570068202104, 1265, 1069, 1, 2),
	(27, 2532, -0.49969970405275277, 1265, 1072, 1437, 2),
	(27, 2533, 0.5502570068202104, 1266, 840, 1, 2),
	(27, 2534, -0.49969970405275277, 1266, 847, 947, 2),
	(27, 2535, 0.5502570068202104, 1267, 71, 1, 2),
	(27, 2536, -0.49969970405275277, 1267, 91, 163, 2),
	(27, 2537, 0.5502570068202104, 1268, 357, 1, 2),
	(27, 2538, -0.49969970405275277, 1268, 417, 597, 2),
	(27, 2539, 0.5502570068202104, 1269, 769, 1, 2),
	(27, 2540, -0.49969970405275277, 1269, 794, 1325, 2),
	(27, 2541, 0.5502570068202104, 1270, 152, 1, 2),
	(27, 2542, -0.49969970405275277, 1270, 256, 317, 2),
	(27, 2543, 0.5502570068202104, 1271, 1377, 1, 2),
	(27, 2544, -0.49969970405275277, 1271, 1380, 1017, 2),
	(27, 2545, 0.5502570068202104, 1272, 147, 1, 2),
	(27, 2546, -0.49969970405275277, 1272, 189, 317, 2),
	(27, 2547, 0.5502570068202104, 1273, 80, 1, 2),
	(27, 2548, -0.49969970405275277, 1273, 95, 989, 2),
	(27, 2549, 0.5502570068202104, 1274, 1038, 1, 2),
	(27, 2550, -0.49969970405275277, 1274, 1064, 1297, 2),
	(27, 2551, 0.5502570068202104, 1275, 1467, 1, 2),
	(27, 2552, -0.49969970405275277, 1275, 1477, 919, 2),
	(27, 2553, 0.5502570068202104, 1276, 1177, 1, 2),
	(27, 2554, -0.49969970405275277, 1276, 1193, 821, 2),
	(27, 2555, 0.5502570068202104, 1277, 401, 1, 2),
	(27, 2556, -0.49969970405275277, 1277, 411, 1241, 2),
	(27, 2557, 0.5502570068202104, 1278, 949, 1, 2),
	(27, 2558, -0.49969970405275277, 1278, 961, 919, 2),
	(27, 2559, 0.5502570068202104, 1279, 1271, 1, 2),
	(27, 2560, -0.49969970405275277, 1279, 1306, 1493, 2),
	(27, 2561, 0.5502570068202104, 1280, 33, 1, 2),
	(27, 2562, -0.49969970405275277, 1280, 40, 219, 2),
	(27, 2563, 0.5502570068202104, 1281, 1232, 1, 2),
	(27, 2564, -0.49969970405275277, 1281, 1236, 849, 2),
	(27, 2565, 0.5502570068202104, 1282, 555, 1, 2),
	(27, 2566, -0.49969970405275277, 1282, 581, 261, 2),
	(27, 2567, 0.5502570068202104, 1283, 1126, 1, 2),
	(27, 2568, -0.49969970405275277, 1283, 1170, 639, 2),
	(27, 2569, 0.5502570068202104, 1284, 444, 1, 2),
	(27, 2570, -0.49969970405275277, 1284, 451, 65, 2),
	(27, 2571, 0.5502570068202104, 1285, 271, 1, 2),
	(27, 2572, -0.49969970405275277, 1285, 274, 807, 2),
	(27, 2573, 0.5502570068202104, 1286, 940, 1, 2),
	(27, 2574, -0.49969970405275277, 1286, 950, 1493, 2),
	(27, 2575, 0.5502570068202104, 1287, 1123, 1, 2),
	(27, 2576, -0.49969970405275277, 1287, 1126, 1493, 2),
	(27, 2577, 0.5502570068202104, 1288, 40, 1, 2),
	(27, 2578, -0.49969970405275277, 1288, 45, 107, 2),
	(27, 2579, 0.5502570068202104, 1289, 1409, 1, 2),
	(27, 2580, -0.49969970405275277, 1289, 1430, 1129, 2),
	(27, 2581, 0.5502570068202104, 1290, 1420, 1, 2),
	(27, 2582, -0.49969970405275277, 1290, 1427, 681, 2),
	(27, 2583, 0.5502570068202104, 1291, 1094, 1, 2),
	(27, 2584, -0.49969970405275277, 1291, 1100, 205, 2),
	(27, 2585, 0.5502570068202104, 1292, 1137, 1, 2),
	(27, 2586, -0.49969970405275277, 1292, 1186, 23, 2),
	(27, 2587, 0.5502570068202104, 1293, 365, 1, 2),
	(27, 2588, -0.49969970405275277, 1293, 368, 1171, 2),
	(27, 2589, 0.5502570068202104, 1294, 33, 1, 2),
	(27, 2590, -0.49969970405275277, 1294, 34, 1003, 2),
	(27, 2591, 0.5502570068202104, 1295, 815, 1, 2),
	(27, 2592, -0.49969970405275277, 1295, 827, 611, 2),
	(27, 2593, 0.5502570068202104, 1296, 286, 1, 2),
	(27, 2594, -0.49969970405275277, 1296, 311, 1283, 2),
	(27, 2595, 0.5502570068202104, 1297, 616, 1, 2),
	(27, 2596, -0.49969970405275277, 1297, 619, 387, 2),
	(27, 2597, 0.5502570068202104, 1298, 682, 1, 2),
	(27, 2598, -0.49969970405275277, 1298, 684, 1409, 2),
	(27, 2599, 0.5502570068202104, 1299, 1356, 1, 2),
	(27, 2600, -0.49969970405275277, 1299, 1368, 611, 2),
	(27, 2601, 0.5502570068202104, 1300, 1186, 1, 2),
	(27, 2602, -0.49969970405275277, 1300, 1198, 317, 2),
	(27, 2603, 0.5502570068202104, 1301, 483, 1, 2),
	(27, 2604, -0.49969970405275277, 1301, 493, 51, 2),
	(27, 2605, 0.5502570068202104, 1302, 521, 1, 2),
	(27, 2606, -0.49969970405275277, 1302, 544, 93, 2),
	(27, 2607, 0.5502570068202104, 1303, 917, 1, 2),
	(27, 2608, -0.49969970405275277, 1303, 936, 1451, 2),
	(27, 2609, 0.5502570068202104, 1304, 481, 1, 2),
	(27, 2610, -0.49969970405275277, 1304, 510, 1185, 2),
	(27, 2611, 0.5502570068202104, 1305, 1215, 1, 2),
	(27, 2612, -0.49969970405275277, 1305, 1216, 1171, 2),
	(27, 2613, 0.5502570068202104, 1306, 1131, 1, 2),
	(27, 2614, -0.49969970405275277, 1306, 1147, 723, 2),
	(27, 2615, 0.5502570068202104, 1307, 568, 1, 2),
	(27, 2616, -0.49969970405275277, 1307, 582, 387, 2),
	(27, 2617, 0.5502570068202104, 1308, 1456, 1, 2),
	(27, 2618, -0.49969970405275277, 1308, 1478, 751, 2),
	(27, 2619, 0.5502570068202104, 1309, 1327, 1, 2),
	(27, 2620, -0.49969970405275277, 1309, 1331, 317, 2),
	(27, 2621, 0.5502570068202104, 1310, 967, 1, 2),
	(27, 2622, -0.49969970405275277, 1310, 986, 177, 2),
	(27, 2623, 0.5502570068202104, 1311, 963, 1, 2),
	(27, 2624, -0.49969970405275277, 1311, 1005, 415, 2),
	(27, 2625, 0.5502570068202104, 1312, 282, 1, 2),
	(27, 2626, -0.49969970405275277, 1312, 286, 947, 2),
	(27, 2627, 0.5502570068202104, 1313, 1233, 1, 2),
	(27, 2628, -0.49969970405275277, 1313, 1240, 1339, 2),
	(27, 2629, 0.5502570068202104, 1314, 1372, 1, 2),
	(27, 2630, -0.49969970405275277, 1314, 1379, 821, 2),
	(27, 2631, 0.5502570068202104, 1315, 766, 1, 2),
	(27, 2632, -0.49969970405275277, 1315, 767, 401, 2),
	(27, 2633, 0.5502570068202104, 1316, 577, 1, 2),
	(27, 2634, -0.49969970405275277, 1316, 594, 1423, 2),
	(27, 2635, 0.5502570068202104, 1317, 609, 1, 2),
	(27, 2636, -0.49969970405275277, 1317, 629, 107, 2),
	(27, 2637, 0.5502570068202104, 1318, 1147, 1, 2),
	(27, 2638, -0.49969970405275277, 1318, 1167, 387, 2),
	(27, 2639, 0.5502570068202104, 1319, 999, 1, 2),
	(27, 2640, -0.49969970405275277, 1319, 1018, 863, 2),
	(27, 2641, 0.5502570068202104, 1320, 904, 1, 2),
	(27, 2642, -0.49969970405275277, 1320, 905, 975, 2),
	(27, 2643, 0.5502570068202104, 1321, 313, 1, 2),
	(27, 2644, -0.49969970405275277, 1321, 315, 1185, 2),
	(27, 2645, 0.5502570068202104, 1322, 38, 1, 2),
	(27, 2646, -0.49969970405275277, 1322, 45, 541, 2),
	(27, 2647, 0.5502570068202104, 1323, 456, 1, 2),
	(27, 2648, -0.49969970405275277, 1323, 460, 219, 2),
	(27, 2649, 0.5502570068202104, 1324, 730, 1, 2),
	(27, 2650, -0.49969970405275277, 1324, 735, 401, 2),
	(27, 2651, 0.5502570068202104, 1325, 1293, 1, 2),
	(27, 2652, -0.49969970405275277, 1325, 1318, 177, 2),
	(27, 2653, 0.5502570068202104, 1326, 243, 1, 2),
	(27, 2654, -0.49969970405275277, 1326, 252, 1437, 2),
	(27, 2655, 0.5502570068202104, 1327, 930, 1, 2),
	(27, 2656, -0.49969970405275277, 1327, 948, 709, 2),
	(27, 2657, 0.5502570068202104, 1328, 754, 1, 2),
	(27, 2658, -0.49969970405275277, 1328, 755, 1003, 2),
	(27, 2659, 0.5502570068202104, 1329, 1185, 1, 2),
	(27, 2660, -0.49969970405275277, 1329, 1186, 387, 2),
	(27, 2661, 0.5502570068202104, 1330, 759, 1, 2),
	(27, 2662, -0.49969970405275277, 1330, 773, 1045, 2),
	(27, 2663, 0.5502570068202104, 1331, 117, 1, 2),
	(27, 2664, -0.49969970405275277, 1331, 126, 597, 2),
	(27, 2665, 0.5502570068202104, 1332, 457, 1, 2),
	(27, 2666, -0.49969970405275277, 1332, 466, 1241, 2),
	(27, 2667, 0.5502570068202104, 1333, 207, 1, 2),
	(27, 2668, -0.49969970405275277, 1333, 228, 1045, 2),
	(27, 2669, 0.5502570068202104, 1334, 1085, 1, 2),
	(27, 2670, -0.49969970405275277, 1334, 1090, 625, 2),
	(27, 2671, 0.5502570068202104, 1335, 402, 1, 2),
	(27, 2672, -0.49969970405275277, 1335, 408, 1325, 2),
	(27, 2673, 0.5502570068202104, 1336, 995, 1, 2),
	(27, 2674, -0.49969970405275277, 1336, 1009, 1003, 2),
	(27, 2675, 0.5502570068202104, 1337, 771, 1, 2),
	(27, 2676, -0.49969970405275277, 1337, 790, 1115, 2),
	(27, 2677, 0.5502570068202104, 1338, 10, 1, 2),
	(27, 2678, -0.49969970405275277, 1338, 51, 1031, 2),
	(27, 2679, 0.5502570068202104, 1339, 1401, 1, 2),
	(27, 2680, -0.49969970405275277, 1339, 1411, 1381, 2),
	(27, 2681, 0.5502570068202104, 1340, 789, 1, 2),
	(27, 2682, -0.49969970405275277, 1340, 813, 1199, 2),
	(27, 2683, 0.5502570068202104, 1341, 198, 1, 2),
	(27, 2684, -0.49969970405275277, 1341, 199, 1143, 2),
	(27, 2685, 0.5502570068202104, 1342, 1145, 1, 2),
	(27, 2686, -0.49969970405275277, 1342, 1149, 555, 2),
	(27, 2687, 0.5502570068202104, 1343, 487, 1, 2),
	(27, 2688, -0.49969970405275277, 1343, 505, 275, 2),
	(27, 2689, 0.5502570068202104, 1344, 885, 1, 2),
	(27, 2690, -0.49969970405275277, 1344, 888, 1017, 2),
	(27, 2691, 0.5502570068202104, 1345, 1090, 1, 2),
	(27, 2692, -0.49969970405275277, 1345, 1092, 723, 2),
	(27, 2693, 0.5502570068202104, 1346, 1462, 1, 2),
	(27, 2694, -0.49969970405275277, 1346, 1469, 877, 2),
	(27, 2695, 0.5502570068202104, 1347, 400, 1, 2),
	(27, 2696, -0.49969970405275277, 1347, 418, 387, 2),
	(27, 2697, 0.5502570068202104, 1348, 1480, 1, 2),
	(27, 2698, -0.49969970405275277, 1348, 1485, 23, 2),
	(27, 2699, 0.5502570068202104, 1349, 976, 1, 2),
	(27, 2700, -0.49969970405275277, 1349, 1007, 1031, 2),
	(27, 2701, 0.5502570068202104, 1350, 118, 1, 2),
	(27, 2702, -0.49969970405275277, 1350, 135, 9, 2),
	(27, 2703, 0.5502570068202104, 1351, 383, 1, 2),
	(27, 2704, -0.49969970405275277, 1351, 393, 443, 2),
	(27, 2705, 0.5502570068202104, 1352, 952, 1, 2),
	(27, 2706, -0.49969970405275277, 1352, 957, 23, 2),
	(27, 2707, 0.5502570068202104, 1353, 544, 1, 2),
	(27, 2708, -0.49969970405275277, 1353, 557, 93, 2),
	(27, 2709, 0.5502570068202104, 1354, 381, 1, 2),
	(27, 2710, -0.49969970405275277, 1354, 412, 919, 2),
	(27, 2711, 0.5502570068202104, 1355, 608, 1, 2),
	(27, 2712, -0.49969970405275277, 1355, 624, 527, 2),
	(27, 2713, 0.5502570068202104, 1356, 176, 1, 2),
	(27, 2714, -0.49969970405275277, 1356, 201, 233, 2),
	(27, 2715, 0.5502570068202104, 1357, 573, 1, 2),
	(27, 2716, -0.49969970405275277, 1357, 576, 569, 2),
	(27, 2717, 0.5502570068202104, 1358, 871, 1, 2),
	(27, 2718, -0.49969970405275277, 1358, 886, 1171, 2),
	(27, 2719, 0.5502570068202104, 1359, 315, 1, 2),
	(27, 2720, -0.49969970405275277, 1359, 326, 191, 2),
	(27, 2721, 0.5502570068202104, 1360, 857, 1, 2),
	(27, 2722, -0.49969970405275277, 1360, 858, 723, 2),
	(27, 2723, 0.5502570068202104, 1361, 969, 1, 2),
	(27, 2724, -0.49969970405275277, 1361, 971, 1423, 2),
	(27, 2725, 0.5502570068202104, 1362, 982, 1, 2),
	(27, 2726, -0.49969970405275277, 1362, 983, 1325, 2),
	(27, 2727, 0.5502570068202104, 1363, 1019, 1, 2),
	(27, 2728, -0.49969970405275277, 1363, 1036, 107, 2),
	(27, 2729, 0.5502570068202104, 1364, 377, 1, 2),
	(27, 2730, -0.49969970405275277, 1364, 380, 1101, 2),
	(27, 2731, 0.5502570068202104, 1365, 40, 1, 2),
	(27, 2732, -0.49969970405275277, 1365, 41, 625, 2),
	(27, 2733, 0.5502570068202104, 1366, 717, 1, 2),
	(27, 2734, -0.49969970405275277, 1366, 727, 359, 2),
	(27, 2735, 0.5502570068202104, 1367, 337, 1, 2),
	(27, 2736, -0.49969970405275277, 1367, 346, 205, 2),
	(27, 2737, 0.5502570068202104, 1368, 395, 1, 2),
	(27, 2738, -0.49969970405275277, 1368, 403, 1227, 2),
	(27, 2739, 0.5502570068202104, 1369, 613, 1, 2),
	(27, 2740, -0.49969970405275277, 1369, 620, 37, 2),
	(27, 2741, 0.5502570068202104, 1370, 290, 1, 2),
	(27, 2742, -0.49969970405275277, 1370, 292, 93, 2),
	(27, 2743, 0.5502570068202104, 1371, 232, 1, 2),
	(27, 2744, -0.49969970405275277, 1371, 235, 835, 2),
	(27, 2745, 0.5502570068202104, 1372, 1300, 1, 2),
	(27, 2746, -0.49969970405275277, 1372, 1309, 793, 2),
	(27, 2747, 0.5502570068202104, 1373, 631, 1, 2),
	(27, 2748, -0.49969970405275277, 1373, 646, 415, 2),
	(27, 2749, 0.5502570068202104, 1374, 43, 1, 2),
	(27, 2750, -0.49969970405275277, 1374, 55, 1451, 2),
	(27, 2751, 0.5502570068202104, 1375, 337, 1, 2),
	(27, 2752, -0.49969970405275277, 1375, 340, 1017, 2),
	(27, 2753, 0.5502570068202104, 1376, 116, 1, 2),
	(27, 2754, -0.49969970405275277, 1376, 140, 191, 2),
	(27, 2755, 0.5502570068202104, 1377, 1291, 1, 2),
	(27, 2756, -0.49969970405275277, 1377, 1303, 303, 2),
	(27, 2757, 0.5502570068202104, 1378, 880, 1, 2),
	(27, 2758, -0.49969970405275277, 1378, 881, 891, 2),
	(27, 2759, 0.5502570068202104, 1379, 834, 1, 2),
	(27, 2760, -0.49969970405275277, 1379, 844, 233, 2),
	(27, 2761, 0.5502570068202104, 1380, 1274, 1, 2),
	(27, 2762, -0.49969970405275277, 1380, 1326, 513, 2),
	(27, 2763, 0.5502570068202104, 1381, 1453, 1, 2),
	(27, 2764, -0.49969970405275277, 1381, 1455, 177, 2),
	(27, 2765, 0.5502570068202104, 1382, 301, 1, 2),
	(27, 2766, -0.49969970405275277, 1382, 353, 513, 2),
	(27, 2767, 0.5502570068202104, 1383, 1330, 1, 2),
	(27, 2768, -0.49969970405275277, 1383, 1332, 135, 2),
	(27, 2769, 0.5502570068202104, 1384, 65, 1, 2),
	(27, 2770, -0.49969970405275277, 1384, 68, 905, 2),
	(27, 2771, 0.5502570068202104, 1385, 547, 1, 2),
	(27, 2772, -0.49969970405275277, 1385, 569, 233, 2),
	(27, 2773, 0.5502570068202104, 1386, 855, 1, 2),
	(27, 2774, -0.49969970405275277, 1386, 860, 401, 2),
	(27, 2775, 0.5502570068202104, 1387, 541, 1, 2),
	(27, 2776, -0.49969970405275277, 1387, 542, 149, 2),
	(27, 2777, 0.5502570068202104, 1388, 399, 1, 2),
	(27, 2778, -0.49969970405275277, 1388, 428, 93, 2),
	(27, 2779, 0.5502570068202104, 1389, 903, 1, 2),
	(27, 2780, -0.49969970405275277, 1389, 906, 625, 2),
	(27, 2781, 0.5502570068202104, 1390, 479, 1, 2),
	(27, 2782, -0.49969970405275277, 1390, 484, 163, 2),
	(27, 2783, 0.5502570068202104, 1391, 1000, 1, 2),
	(27, 2784, -0.49969970405275277, 1391, 1028, 1087, 2),
	(27, 2785, 0.5502570068202104, 1392, 743, 1, 2),
	(27, 2786, -0.49969970405275277, 1392, 756, 1199, 2),
	(27, 2787, 0.5502570068202104, 1393, 641, 1, 2),
	(27, 2788, -0.49969970405275277, 1393, 681, 9, 2),
	(27, 2789, 0.5502570068202104, 1394, 1136, 1, 2),
	(27, 2790, -0.49969970405275277, 1394, 1151, 1073, 2),
	(27, 2791, 0.5502570068202104, 1395, 1135, 1, 2),
	(27, 2792, -0.49969970405275277, 1395, 1145, 793, 2),
	(27, 2793, 0.5502570068202104, 1396, 430, 1, 2),
	(27, 2794, -0.49969970405275277, 1396, 468, 1451, 2),
	(27, 2795, 0.5502570068202104, 1397, 1110, 1, 2),
	(27, 2796, -0.49969970405275277, 1397, 1127, 737, 2),
	(27, 2797, 0.5502570068202104, 1398, 1265, 1, 2),
	(27, 2798, -0.49969970405275277, 1398, 1268, 9, 2),
	(27, 2799, 0.5502570068202104, 1399, 939, 1, 2),
	(27, 2800, -0.49969970405275277, 1399, 941, 205, 2),
	(27, 2801, 0.5502570068202104, 1400, 1002, 1, 2),
	(27, 2802, -0.49969970405275277, 1400, 1008, 681, 2),
	(27, 2803, 0.5502570068202104, 1401, 1148, 1, 2),
	(27, 2804, -0.49969970405275277, 1401, 1158, 1409, 2),
	(27, 2805, 0.5502570068202104, 1402, 859, 1, 2),
	(27, 2806, -0.49969970405275277, 1402, 867, 765, 2),
	(27, 2807, 0.5502570068202104, 1403, 130, 1, 2),
	(27, 2808, -0.49969970405275277, 1403, 134, 345, 2),
	(27, 2809, 0.5502570068202104, 1404, 759, 1, 2),
	(27, 2810, -0.49969970405275277, 1404, 778, 1423, 2),
	(27, 2811, 0.5502570068202104, 1405, 1351, 1, 2),
	(27, 2812, -0.49969970405275277, 1405, 1354, 667, 2),
	(27, 2813, 0.5502570068202104, 1406, 1180, 1, 2),
	(27, 2814, -0.49969970405275277, 1406, 1188, 219, 2),
	(27, 2815, 0.5502570068202104, 1407, 1131, 1, 2),
	(27, 2816, -0.49969970405275277, 1407, 1146, 569, 2),
	(27, 2817, 0.5502570068202104, 1408, 989, 1, 2),
	(27, 2818, -0.49969970405275277, 1408, 1005, 555, 2),
	(27, 2819, 0.5502570068202104, 1409, 306, 1, 2),
	(27, 2820, -0.49969970405275277, 1409, 326, 1493, 2),
	(27, 2821, 0.5502570068202104, 1410, 1091, 1, 2),
	(27, 2822, -0.49969970405275277, 1410, 1099, 1157, 2),
	(27, 2823, 0.5502570068202104, 1411, 200, 1, 2),
	(27, 2824, -0.49969970405275277, 1411, 204, 583, 2),
	(27, 2825, 0.5502570068202104, 1412, 555, 1, 2),
	(27, 2826, -0.49969970405275277, 1412, 557, 149, 2),
	(27, 2827, 0.5502570068202104, 1413, 1164, 1, 2),
	(27, 2828, -0.49969970405275277, 1413, 1165, 429, 2),
	(27, 2829, 0.5502570068202104, 1414, 637, 1, 2),
	(27, 2830, -0.49969970405275277, 1414, 679, 1437, 2),
	(27, 2831, 0.5502570068202104, 1415, 75, 1, 2),
	(27, 2832, -0.49969970405275277, 1415, 90, 23, 2),
	(27, 2833, 0.5502570068202104, 1416, 600, 1, 2),
	(27, 2834, -0.49969970405275277, 1416, 635, 765, 2),
	(27, 2835, 0.5502570068202104, 1417, 486, 1, 2),
	(27, 2836, -0.49969970405275277, 1417, 494, 723, 2),
	(27, 2837, 0.5502570068202104, 1418, 332, 1, 2),
	(27, 2838, -0.49969970405275277, 1418, 340, 79, 2),
	(27, 2839, 0.5502570068202104, 1419, 814, 1, 2),
	(27, 2840, -0.49969970405275277, 1419, 826, 681, 2),
	(27, 2841, 0.5502570068202104, 1420, 103, 1, 2),
	(27, 2842, -0.49969970405275277, 1420, 111, 527, 2),
	(27, 2843, 0.5502570068202104, 1421, 318, 1, 2),
	(27, 2844, -0.49969970405275277, 1421, 357, 275, 2),
	(27, 2845, 0.5502570068202104, 1422, 376, 1, 2),
	(27, 2846, -0.49969970405275277, 1422, 383, 1045, 2),
	(27, 2847, 0.5502570068202104, 1423, 848, 1, 2),
	(27, 2848, -0.49969970405275277, 1423, 864, 751, 2),
	(27, 2849, 0.5502570068202104, 1424, 571, 1, 2),
	(27, 2850, -0.49969970405275277, 1424, 574, 1171, 2),
	(27, 2851, 0.5502570068202104, 1425, 566, 1, 2),
	(27, 2852, -0.49969970405275277, 1425, 588, 905, 2),
	(27, 2853, 0.5502570068202104, 1426, 1151, 1, 2),
	(27, 2854, -0.49969970405275277, 1426, 1161, 835, 2),
	(27, 2855, 0.5502570068202104, 1427, 1416, 1, 2),
	(27, 2856, -0.49969970405275277, 1427, 1428, 1395, 2),
	(27, 2857, 0.5502570068202104, 1428, 1451, 1, 2),
	(27, 2858, -0.49969970405275277, 1428, 1464, 1241, 2),
	(27, 2859, 0.5502570068202104, 1429, 186, 1, 2),
	(27, 2860, -0.49969970405275277, 1429, 188, 779, 2),
	(27, 2861, 0.5502570068202104, 1430, 968, 1, 2),
	(27, 2862, -0.49969970405275277, 1430, 990, 1213, 2),
	(27, 2863, 0.5502570068202104, 1431, 446, 1, 2),
	(27, 2864, -0.49969970405275277, 1431, 460, 667, 2),
	(27, 2865, 0.5502570068202104, 1432, 911, 1, 2),
	(27, 2866, -0.49969970405275277, 1432, 943, 1493, 2),
	(27, 2867, 0.5502570068202104, 1433, 8, 1, 2),
	(27, 2868, -0.49969970405275277, 1433, 26, 275, 2),
	(27, 2869, 0.5502570068202104, 1434, 562, 1, 2),
	(27, 2870, -0.49969970405275277, 1434, 611, 121, 2),
	(27, 2871, 0.5502570068202104, 1435, 766, 1, 2),
	(27, 2872, -0.49969970405275277, 1435, 767, 1241, 2),
	(27, 2873, 0.5502570068202104, 1436, 787, 1, 2),
	(27, 2874, -0.49969970405275277, 1436, 797, 863, 2),
	(27, 2875, 0.5502570068202104, 1437, 546, 1, 2),
	(27, 2876, -0.49969970405275277, 1437, 594, 793, 2),
	(27, 2877, 0.5502570068202104, 1438, 355, 1, 2),
	(27, 2878, -0.49969970405275277, 1438, 376, 807, 2),
	(27, 2879, 0.5502570068202104, 1439, 878, 1, 2),
	(27, 2880, -0.49969970405275277, 1439, 886, 527, 2),
	(27, 2881, 0.5502570068202104, 1440, 773, 1, 2),
	(27, 2882, -0.49969970405275277, 1440, 781, 359, 2),
	(27, 2883, 0.5502570068202104, 1441, 278, 1, 2),
	(27, 2884, -0.49969970405275277, 1441, 310, 1059, 2),
	(27, 2885, 0.5502570068202104, 1442, 1259, 1, 2),
	(27, 2886, -0.49969970405275277, 1442, 1269, 1311, 2),
	(27, 2887, 0.5502570068202104, 1443, 1184, 1, 2),
	(27, 2888, -0.49969970405275277, 1443, 1196, 457, 2),
	(27, 2889, 0.5502570068202104, 1444, 1430, 1, 2),
	(27, 2890, -0.49969970405275277, 1444, 1461, 709, 2),
	(27, 2891, 0.5502570068202104, 1445, 775, 1, 2),
	(27, 2892, -0.49969970405275277, 1445, 807, 1087, 2),
	(27, 2893, 0.5502570068202104, 1446, 306, 1, 2),
	(27, 2894, -0.49969970405275277, 1446, 316, 51, 2),
	(27, 2895, 0.5502570068202104, 1447, 960, 1, 2),
	(27, 2896, -0.49969970405275277, 1447, 970, 695, 2),
	(27, 2897, 0.5502570068202104, 1448, 887, 1, 2),
	(27, 2898, -0.49969970405275277, 1448, 890, 107, 2),
	(27, 2899, 0.5502570068202104, 1449, 703, 1, 2),
	(27, 2900, -0.49969970405275277, 1449, 730, 1101, 2),
	(27, 2901, 0.5502570068202104, 1450, 724, 1, 2),
	(27, 2902, -0.49969970405275277, 1450, 803, 793, 2),
	(27, 2903, 0.5502570068202104, 1451, 1347, 1, 2),
	(27, 2904, -0.49969970405275277, 1451, 1350, 1297, 2),
	(27, 2905, 0.5502570068202104, 1452, 709, 1, 2),
	(27, 2906, -0.49969970405275277, 1452, 711, 93, 2),
	(27, 2907, 0.5502570068202104, 1453, 748, 1, 2),
	(27, 2908, -0.49969970405275277, 1453, 766, 639, 2),
	(27, 2909, 0.5502570068202104, 1454, 993, 1, 2),
	(27, 2910, -0.49969970405275277, 1454, 1025, 975, 2),
	(27, 2911, 0.5502570068202104, 1455, 649, 1, 2),
	(27, 2912, -0.49969970405275277, 1455, 650, 163, 2),
	(27, 2913, 0.5502570068202104, 1456, 242, 1, 2),
	(27, 2914, -0.49969970405275277, 1456, 254, 415, 2),
	(27, 2915, 0.5502570068202104, 1457, 1210, 1, 2),
	(27, 2916, -0.49969970405275277, 1457, 1230, 1017, 2),
	(27, 2917, 0.5502570068202104, 1458, 438, 1, 2),
	(27, 2918, -0.49969970405275277, 1458, 453, 1367, 2),
	(27, 2919, 0.5502570068202104, 1459, 584, 1, 2),
	(27, 2920, -0.49969970405275277, 1459, 585, 947, 2),
	(27, 2921, 0.5502570068202104, 1460, 647, 1, 2),
	(27, 2922, -0.49969970405275277, 1460, 660, 1367, 2),
	(27, 2923, 0.5502570068202104, 1461, 1028, 1, 2),
	(27, 2924, -0.49969970405275277, 1461, 1037, 1437, 2),
	(27, 2925, 0.5502570068202104, 1462, 370, 1, 2),
	(27, 2926, -0.49969970405275277, 1462, 394, 737, 2),
	(27, 2927, 0.5502570068202104, 1463, 875, 1, 2),
	(27, 2928, -0.49969970405275277, 1463, 888, 1101, 2),
	(27, 2929, 0.5502570068202104, 1464, 952, 1, 2),
	(27, 2930, -0.49969970405275277, 1464, 957, 93, 2),
	(27, 2931, 0.5502570068202104, 1465, 1362, 1, 2),
	(27, 2932, -0.49969970405275277, 1465, 1373, 513, 2),
	(27, 2933, 0.5502570068202104, 1466, 78, 1, 2),
	(27, 2934, -0.49969970405275277, 1466, 92, 975, 2),
	(27, 2935, 0.5502570068202104, 1467, 119, 1, 2),
	(27, 2936, -0.49969970405275277, 1467, 129, 513, 2),
	(27, 2937, 0.5502570068202104, 1468, 584, 1, 2),
	(27, 2938, -0.49969970405275277, 1468, 588, 1227, 2),
	(27, 2939, 0.5502570068202104, 1469, 1177, 1, 2),
	(27, 2940, -0.49969970405275277, 1469, 1190, 905, 2),
	(27, 2941, 0.5502570068202104, 1470, 709, 1, 2),
	(27, 2942, -0.49969970405275277, 1470, 711, 1297, 2),
	(27, 2943, 0.5502570068202104, 1471, 146, 1, 2),
	(27, 2944, -0.49969970405275277, 1471, 156, 1241, 2),
	(27, 2945, 0.5502570068202104, 1472, 482, 1, 2),
	(27, 2946, -0.49969970405275277, 1472, 520, 933, 2),
	(27, 2947, 0.5502570068202104, 1473, 964, 1, 2),
	(27, 2948, -0.49969970405275277, 1473, 975, 877, 2),
	(27, 2949, 0.5502570068202104, 1474, 266, 1, 2),
	(27, 2950, -0.49969970405275277, 1474, 276, 1087, 2),
	(27, 2951, 0.5502570068202104, 1475, 1405, 1, 2),
	(27, 2952, -0.49969970405275277, 1475, 1413, 961, 2),
	(27, 2953, 0.5502570068202104, 1476, 1443, 1, 2),
	(27, 2954, -0.49969970405275277, 1476, 1447, 1367, 2),
	(27, 2955, 0.5502570068202104, 1477, 1357, 1, 2),
	(27, 2956, -0.49969970405275277, 1477, 1378, 163, 2),
	(27, 2957, 0.5502570068202104, 1478, 260, 1, 2),
	(27, 2958, -0.49969970405275277, 1478, 266, 905, 2),
	(27, 2959, 0.5502570068202104, 1479, 1079, 1, 2),
	(27, 2960, -0.49969970405275277, 1479, 1100, 387, 2),
	(27, 2961, 0.5502570068202104, 1480, 1264, 1, 2),
	(27, 2962, -0.49969970405275277, 1480, 1267, 289, 2),
	(27, 2963, 0.5502570068202104, 1481, 1390, 1, 2),
	(27, 2964, -0.49969970405275277, 1481, 1439, 709, 2),
	(27, 2965, 0.5502570068202104, 1482, 168, 1, 2),
	(27, 2966, -0.49969970405275277, 1482, 176, 93, 2),
	(27, 2967, 0.5502570068202104, 1483, 212, 1, 2),
	(27, 2968, -0.49969970405275277, 1483, 240, 191, 2),
	(27, 2969, 0.5502570068202104, 1484, 458, 1, 2),
	(27, 2970, -0.49969970405275277, 1484, 468, 1311, 2),
	(27, 2971, 0.5502570068202104, 1485, 1030, 1, 2),
	(27, 2972, -0.49969970405275277, 1485, 1078, 373, 2),
	(27, 2973, 0.5502570068202104, 1486, 804, 1, 2),
	(27, 2974, -0.49969970405275277, 1486, 826, 317, 2),
	(27, 2975, 0.5502570068202104, 1487, 1291, 1, 2),
	(27, 2976, -0.49969970405275277, 1487, 1298, 9, 2),
	(27, 2977, 0.5502570068202104, 1488, 1105, 1, 2),
	(27, 2978, -0.49969970405275277, 1488, 1128, 23, 2),
	(27, 2979, 0.5502570068202104, 1489, 434, 1, 2),
	(27, 2980, -0.49969970405275277, 1489, 463, 1003, 2),
	(27, 2981, 0.5502570068202104, 1490, 312, 1, 2),
	(27, 2982, -0.49969970405275277, 1490, 359, 1241, 2),
	(27, 2983, 0.5502570068202104, 1491, 1140, 1, 2),
	(27, 2984, -0.49969970405275277, 1491, 1141, 9, 2),
	(27, 2985, 0.5502570068202104, 1492, 1136, 1, 2),
	(27, 2986, -0.49969970405275277, 1492, 1140, 667, 2),
	(27, 2987, 0.5502570068202104, 1493, 881, 1, 2),
	(27, 2988, -0.49969970405275277, 1493, 917, 541, 2),
	(27, 2989, 0.5502570068202104, 1494, 986, 1, 2),
	(27, 2990, -0.49969970405275277, 1494, 992, 401, 2),
	(27, 2991, 0.5502570068202104, 1495, 13, 1, 2),
	(27, 2992, -0.49969970405275277, 1495, 32, 1465, 2),
	(27, 2993, 0.5502570068202104, 1496, 313, 1, 2),
	(27, 2994, -0.49969970405275277, 1496, 328, 1213, 2),
	(27, 2995, 0.5502570068202104, 1497, 213, 1, 2),
	(27, 2996, -0.49969970405275277, 1497, 235, 1171, 2),
	(27, 2997, 0.5502570068202104, 1498, 18, 1, 2),
	(27, 2998, -0.49969970405275277, 1498, 68, 905, 2),
	(27, 2999, 0.5502570068202104, 1499, 21, 1, 2),
	(27, 3000, -0.49969970405275277, 1499, 58, 107, 2),
	(27, 3001, 0.5502570068202104, 1500, 875, 1, 2),
	(27, 3002, -0.49969970405275277, 1500, 878, 1395, 2),
	(27, 3003, 0.5502570068202104, 1501, 437, 1, 2),
	(27, 3004, -0.49969970405275277, 1501, 446, 555, 2),
	(27, 3005, 0.5502570068202104, 1502, 779, 1, 2),
	(27, 3006, -0.49969970405275277, 1502, 790, 303, 2),
	(27, 3007, 0.5502570068202104, 1503, 298, 1, 2),
	(27, 3008, -0.49969970405275277, 1503, 337, 583, 2),
	(27, 3009, 0.5502570068202104, 1504, 540, 1, 2),
	(27, 3010, -0.49969970405275277, 1504, 556, 37, 2),
	(27, 3011, 0.5502570068202104, 1505, 27, 1, 2),
	(27, 3012, -0.49969970405275277, 1505, 38, 1325, 2),
	(27, 3013, 0.5502570068202104, 1506, 250, 1, 2),
	(27, 3014, -0.49969970405275277, 1506, 251, 821, 2),
	(27, 3015, 0.5502570068202104, 1507, 932, 1, 2),
	(27, 3016, -0.49969970405275277, 1507, 942, 359, 2),
	(27, 3017, 0.5502570068202104, 1508, 162, 1, 2),
	(27, 3018, -0.49969970405275277, 1508, 177, 1087, 2),
	(27, 3019, 0.5502570068202104, 1509, 1317, 1, 2),
	(27, 3020, -0.49969970405275277, 1509, 1344, 709, 2),
	(27, 3021, 0.5502570068202104, 1510, 891, 1, 2),
	(27, 3022, -0.49969970405275277, 1510, 893, 1171, 2),
	(27, 3023, 0.5502570068202104, 1511, 858, 1, 2),
	(27, 3024, -0.49969970405275277, 1511, 859, 261, 2),
	(27, 3025, 0.5502570068202104, 1512, 1262, 1, 2),
	(27, 3026, -0.49969970405275277, 1512, 1263, 765, 2),
	(27, 3027, 0.5502570068202104, 1513, 814, 1, 2),
	(27, 3028, -0.49969970405275277, 1513, 835, 191, 2),
	(27, 3029, 0.5502570068202104, 1514, 1133, 1, 2),
	(27, 3030, -0.49969970405275277, 1514, 1141, 1339, 2),
	(27, 3031, 0.5502570068202104, 1515, 170, 1, 2),
	(27, 3032, -0.49969970405275277, 1515, 180, 625, 2),
	(27, 3033, 0.5502570068202104, 1516, 912, 1, 2),
	(27, 3034, -0.49969970405275277, 1516, 958, 37, 2),
	(27, 3035, 0.5502570068202104, 1517, 544, 1, 2),
	(27, 3036, -0.49969970405275277, 1517, 553, 1269, 2),
	(27, 3037, 0.5502570068202104, 1518, 767, 1, 2),
	(27, 3038, -0.49969970405275277, 1518, 808, 807, 2),
	(27, 3039, 0.5502570068202104, 1519, 839, 1, 2),
	(27, 3040, -0.49969970405275277, 1519, 840, 1451, 2),
	(27, 3041, 0.5502570068202104, 1520, 419, 1, 2),
	(27, 3042, -0.49969970405275277, 1520, 422, 1129, 2),
	(27, 3043, 0.5502570068202104, 1521, 508, 1, 2),
	(27, 3044, -0.49969970405275277, 1521, 528, 779, 2),
	(27, 3045, 0.5502570068202104, 1522, 1273, 1, 2),
	(27, 3046, -0.49969970405275277, 1522, 1308, 387, 2),
	(27, 3047, 0.5502570068202104, 1523, 73, 1, 2),
	(27, 3048, -0.49969970405275277, 1523, 76, 1409, 2),
	(27, 3049, 0.5502570068202104, 1524, 1243, 1, 2),
	(27, 3050, -0.49969970405275277, 1524, 1244, 471, 2),
	(27, 3051, 0.5502570068202104, 1525, 512, 1, 2),
	(27, 3052, -0.49969970405275277, 1525, 518, 499, 2),
	(27, 3053, 0.5502570068202104, 1526, 460, 1, 2),
	(27, 3054, -0.49969970405275277, 1526, 473, 345, 2),
	(27, 3055, 0.5502570068202104, 1527, 1287, 1, 2),
	(27, 3056, -0.49969970405275277, 1527, 1294, 751, 2),
	(27, 3057, 0.5502570068202104, 1528, 1262, 1, 2),
	(27, 3058, -0.49969970405275277, 1528, 1278, 1255, 2),
	(27, 3059, 0.5502570068202104, 1529, 1381, 1, 2),
	(27, 3060, -0.49969970405275277, 1529, 1408, 751, 2),
	(27, 3061, 0.5502570068202104, 1530, 655, 1, 2),
	(27, 3062, -0.49969970405275277, 1530, 668, 667, 2),
	(27, 3063, 0.5502570068202104, 1531, 1145, 1, 2),
	(27, 3064, -0.49969970405275277, 1531, 1162, 1129, 2),
	(27, 3065, 0.5502570068202104, 1532, 1298, 1, 2),
	(27, 3066, -0.49969970405275277, 1532, 1301, 121, 2),
	(27, 3067, 0.5502570068202104, 1533, 945, 1, 2),
	(27, 3068, -0.49969970405275277, 1533, 946, 737, 2),
	(27, 3069, 0.5502570068202104, 1534, 936, 1, 2),
	(27, 3070, -0.49969970405275277, 1534, 937, 387, 2),
	(27, 3071, 0.5502570068202104, 1535, 342, 1, 2),
	(27, 3072, -0.49969970405275277, 1535, 391, 1479, 2),
	(27, 3073, 0.5502570068202104, 1536, 199, 1, 2),
	(27, 3074, -0.49969970405275277, 1536, 246, 947, 2),
	(27, 3075, 0.5502570068202104, 1537, 858, 1, 2),
	(27, 3076, -0.49969970405275277, 1537, 872, 289, 2),
	(27, 3077, 0.5502570068202104, 1538, 1006, 1, 2),
	(27, 3078, -0.49969970405275277, 1538, 1010, 709, 2),
	(27, 3079, 0.5502570068202104, 1539, 206, 1, 2),
	(27, 3080, -0.49969970405275277, 1539, 226, 1325, 2),
	(27, 3081, 0.5502570068202104, 1540, 525, 1, 2),
	(27, 3082, -0.49969970405275277, 1540, 546, 905, 2),
	(27, 3083, 0.5502570068202104, 1541, 231, 1, 2),
	(27, 3084, -0.49969970405275277, 1541, 233, 1437, 2),
	(27, 3085, 0.5502570068202104, 1542, 355, 1, 2),
	(27, 3086, -0.49969970405275277, 1542, 357, 989, 2),
	(27, 3087, 0.5502570068202104, 1543, 1011, 1, 2),
	(27, 3088, -0.49969970405275277, 1543, 1025, 23, 2),
	(27, 3089, 0.5502570068202104, 1544, 841, 1, 2),
	(27, 3090, -0.49969970405275277, 1544, 850, 1185, 2),
	(27, 3091, 0.5502570068202104, 1545, 634, 1, 2),
	(27, 3092, -0.49969970405275277, 1545, 672, 373, 2),
	(27, 3093, 0.5502570068202104, 1546, 346, 1, 2),
	(27, 3094, -0.49969970405275277, 1546, 445, 555, 2),
	(27, 3095, 0.5502570068202104, 1547, 1231, 1, 2),
	(27, 3096, -0.49969970405275277, 1547, 1241, 191, 2),
	(27, 3097, 0.5502570068202104, 1548, 1345, 1, 2),
	(27, 3098, -0.49969970405275277, 1548, 1357, 1115, 2),
	(27, 3099, 0.5502570068202104, 1549, 1146, 1, 2),
	(27, 3100, -0.49969970405275277, 1549, 1150, 373, 2),
	(27, 3101, 0.5502570068202104, 1550, 731, 1, 2),
	(27, 3102, -0.49969970405275277, 1550, 734, 793, 2),
	(27, 3103, 0.5502570068202104, 1551, 853, 1, 2),
	(27, 3104, -0.49969970405275277, 1551, 857, 1157, 2),
	(27, 3105, 0.5502570068202104, 1552, 1011, 1, 2),
	(27, 3106, -0.49969970405275277, 1552, 1018, 289, 2),
	(27, 3107, 0.5502570068202104, 1553, 1111, 1, 2),
	(27, 3108, -0.49969970405275277, 1553, 1124, 555, 2),
	(27, 3109, 0.5502570068202104, 1554, 833, 1, 2),
	(27, 3110, -0.49969970405275277, 1554, 842, 611, 2),
	(27, 3111, 0.5502570068202104, 1555, 972, 1, 2),
	(27, 3112, -0.49969970405275277, 1555, 1002, 219, 2),
	(27, 3113, 0.5502570068202104, 1556, 724, 1, 2),
	(27, 3114, -0.49969970405275277, 1556, 732, 65, 2),
	(27, 3115, 0.5502570068202104, 1557, 618, 1, 2),
	(27, 3116, -0.49969970405275277, 1557, 634, 1269, 2),
	(27, 3117, 0.5502570068202104, 1558, 993, 1, 2),
	(27, 3118, -0.49969970405275277, 1558, 1007, 807, 2),
	(27, 3119, 0.5502570068202104, 1559, 204, 1, 2),
	(27, 3120, -0.49969970405275277, 1559, 214, 1017, 2),
	(27, 3121, 0.5502570068202104, 1560, 97, 1, 2),
	(27, 3122, -0.49969970405275277, 1560, 106, 989, 2),
	(27, 3123, 0.5502570068202104, 1561, 517, 1, 2),
	(27, 3124, -0.49969970405275277, 1561, 518, 1101, 2),
	(27, 3125, 0.5502570068202104, 1562, 765, 1, 2),
	(27, 3126, -0.49969970405275277, 1562, 772, 499, 2),
	(27, 3127, 0.5502570068202104, 1563, 677, 1, 2),
	(27, 3128, -0.49969970405275277, 1563, 683, 9, 2),
	(27, 3129, 0.5502570068202104, 1564, 754, 1, 2),
	(27, 3130, -0.49969970405275277, 1564, 758, 1311, 2),
	(27, 3131, 0.5502570068202104, 1565, 707, 1, 2),
	(27, 3132, -0.49969970405275277, 1565, 723, 1003, 2),
	(27, 3133, 0.5502570068202104, 1566, 272, 1, 2),
	(27, 3134, -0.49969970405275277, 1566, 275, 1157, 2),
	(27, 3135, 0.5502570068202104, 1567, 737, 1, 2),
	(27, 3136, -0.49969970405275277, 1567, 761, 177, 2),
	(27, 3137, 0.5502570068202104, 1568, 996, 1, 2),
	(27, 3138, -0.49969970405275277, 1568, 1005, 485, 2),
	(27, 3139, 0.5502570068202104, 1569, 1021, 1, 2),
	(27, 3140, -0.49969970405275277, 1569, 1025, 1451, 2),
	(27, 3141, 0.5502570068202104, 1570, 489, 1, 2),
	(27, 3142, -0.49969970405275277, 1570, 492, 611, 2),
	(27, 3143, 0.5502570068202104, 1571, 1480, 1, 2),
	(27, 3144, -0.49969970405275277, 1571, 1497, 23, 2),
	(27, 3145, 0.5502570068202104, 1572, 856, 1, 2),
	(27, 3146, -0.49969970405275277, 1572, 857, 401, 2),
	(27, 3147, 0.5502570068202104, 1573, 115, 1, 2),
	(27, 3148, -0.49969970405275277, 1573, 153, 1129, 2),
	(27, 3149, 0.5502570068202104, 1574, 699, 1, 2),
	(27, 3150, -0.49969970405275277, 1574, 701, 1395, 2),
	(27, 3151, 0.5502570068202104, 1575, 667, 1, 2),
	(27, 3152, -0.49969970405275277, 1575, 674, 695, 2),
	(27, 3153, 0.5502570068202104, 1576, 48, 1, 2),
	(27, 3154, -0.49969970405275277, 1576, 59, 191, 2),
	(27, 3155, 0.5502570068202104, 1577, 720, 1, 2),
	(27, 3156, -0.49969970405275277, 1577, 731, 1017, 2),
	(27, 3157, 0.5502570068202104, 1578, 21, 1, 2),
	(27, 3158, -0.49969970405275277, 1578, 56, 849, 2),
	(27, 3159, 0.5502570068202104, 1579, 345, 1, 2),
	(27, 3160, -0.49969970405275277, 1579, 355, 1213, 2),
	(27, 3161, 0.5502570068202104, 1580, 1053, 1, 2),
	(27, 3162, -0.49969970405275277, 1580, 1065, 1395, 2),
	(27, 3163, 0.5502570068202104, 1581, 1209, 1, 2),
	(27, 3164, -0.49969970405275277, 1581, 1215, 1059, 2),
	(27, 3165, 0.5502570068202104, 1582, 1430, 1, 2),
	(27, 3166, -0.49969970405275277, 1582, 1442, 275, 2),
	(27, 3167, 0.5502570068202104, 1583, 228, 1, 2),
	(27, 3168, -0.49969970405275277, 1583, 239, 191, 2),
	(27, 3169, 0.5502570068202104, 1584, 975, 1, 2),
	(27, 3170, -0.49969970405275277, 1584, 982, 667, 2),
	(27, 3171, 0.5502570068202104, 1585, 38, 1, 2),
	(27, 3172, -0.49969970405275277, 1585, 52, 205, 2),
	(27, 3173, 0.5502570068202104, 1586, 824, 1, 2),
	(27, 3174, -0.49969970405275277, 1586, 828, 905, 2),
	(27, 3175, 0.5502570068202104, 1587, 266, 1, 2),
	(27, 3176, -0.49969970405275277, 1587, 272, 1129, 2),
	(27, 3177, 0.5502570068202104, 1588, 45, 1, 2),
	(27, 3178, -0.49969970405275277, 1588, 47, 135, 2),
	(27, 3179, 0.5502570068202104, 1589, 1315, 1, 2),
	(27, 3180, -0.49969970405275277, 1589, 1316, 345, 2),
	(27, 3181, 0.5502570068202104, 1590, 1459, 1, 2),
	(27, 3182, -0.49969970405275277, 1590, 1460, 415, 2),
	(27, 3183, 0.5502570068202104, 1591, 48, 1, 2),
	(27, 3184, -0.49969970405275277, 1591, 61, 1045, 2),
	(27, 3185, 0.5502570068202104, 1592, 529, 1, 2),
	(27, 3186, -0.49969970405275277, 1592, 543, 975, 2),
	(27, 3187, 0.5502570068202104, 1593, 174, 1, 2),
	(27, 3188, -0.49969970405275277, 1593, 185, 79, 2),
	(27, 3189, 0.5502570068202104, 1594, 1488, 1, 2),
	(27, 3190, -0.49969970405275277, 1595, 6, 1255, 2),
	(27, 3191, 0.5502570068202104, 1595, 197, 1, 2),
	(27, 3192, -0.49969970405275277, 1595, 198, 1297, 2),
	(27, 3193, 0.5502570068202104, 1596, 1337, 1, 2),
	(27, 3194, -0.49969970405275277, 1596, 1349, 1143, 2),
	(27, 3195, 0.5502570068202104, 1597, 472, 1, 2),
	(27, 3196, -0.49969970405275277, 1597, 474, 1227, 2),
	(27, 3197, 0.5502570068202104, 1598, 115, 1, 2),
	(27, 3198, -0.49969970405275277, 1598, 123, 149, 2),
	(27, 3199, 0.5502570068202104, 1599, 13, 1, 2),
	(27, 3200, -0.49969970405275277, 1599, 23, 583, 2),
	(27, 3201, 0.5502570068202104, 1600, 1028, 1, 2),
	(27, 3202, -0.49969970405275277, 1600, 1047, 1409, 2),
	(27, 3203, 0.5502570068202104, 1601, 853, 1, 2),
	(27, 3204, -0.49969970405275277, 1601, 867, 1087, 2),
	(27, 3205, 0.5502570068202104, 1602, 646, 1, 2),
	(27, 3206, -0.49969970405275277, 1602, 651, 1269, 2),
	(27, 3207, 0.5502570068202104, 1603, 371, 1, 2),
	(27, 3208, -0.49969970405275277, 1603, 397, 247, 2),
	(27, 3209, 0.5502570068202104, 1604, 811, 1, 2),
	(27, 3210, -0.49969970405275277, 1604, 812, 1451, 2),
	(27, 3211, 0.5502570068202104, 1605, 932, 1, 2),
	(27, 3212, -0.49969970405275277, 1605, 934, 1465, 2),
	(27, 3213, 0.5502570068202104, 1606, 527, 1, 2),
	(27, 3214, -0.49969970405275277, 1606, 537, 891, 2),
	(27, 3215, 0.5502570068202104, 1607, 981, 1, 2),
	(27, 3216, -0.49969970405275277, 1607, 982, 1059, 2),
	(27, 3217, 0.5502570068202104, 1608, 1391, 1, 2),
	(27, 3218, -0.49969970405275277, 1608, 1398, 709, 2),
	(27, 3219, 0.5502570068202104, 1609, 1406, 1, 2),
	(27, 3220, -0.49969970405275277, 1609, 1436, 457, 2),
	(27, 3221, 0.5502570068202104, 1610, 567, 1, 2),
	(27, 3222, -0.49969970405275277, 1610, 578, 1227, 2),
	(27, 3223, 0.5502570068202104, 1611, 760, 1, 2),
	(27, 3224, -0.49969970405275277, 1611, 763, 1241, 2),
	(27, 3225, 0.5502570068202104, 1612, 159, 1, 2),
	(27, 3226, -0.49969970405275277, 1612, 164, 359, 2),
	(27, 3227, 0.5502570068202104, 1613, 662, 1, 2),
	(27, 3228, -0.49969970405275277, 1613, 664, 303, 2),
	(27, 3229, 0.5502570068202104, 1614, 330, 1, 2),
	(27, 3230, -0.49969970405275277, 1614, 358, 1143, 2),
	(27, 3231, 0.5502570068202104, 1615, 348, 1, 2),
	(27, 3232, -0.49969970405275277, 1615, 350, 891, 2),
	(27, 3233, 0.5502570068202104, 1616, 315, 1, 2),
	(27, 3234, -0.49969970405275277, 1616, 371, 1101, 2),
	(27, 3235, 0.5502570068202104, 1617, 1264, 1, 2),
	(27, 3236, -0.49969970405275277, 1617, 1267, 219, 2),
	(27, 3237, 0.5502570068202104, 1618, 238, 1, 2),
	(27, 3238, -0.49969970405275277, 1618, 254, 471, 2),
	(27, 3239, 0.5502570068202104, 1619, 566, 1, 2),
	(27, 3240, -0.49969970405275277, 1619, 576, 639, 2),
	(27, 3241, 0.5502570068202104, 1620, 266, 1, 2),
	(27, 3242, -0.49969970405275277, 1620, 272, 527, 2),
	(27, 3243, 0.5502570068202104, 1621, 467, 1, 2),
	(27, 3244, -0.49969970405275277, 1621, 468, 989, 2),
	(27, 3245, 0.5502570068202104, 1622, 864, 1, 2),
	(27, 3246, -0.49969970405275277, 1622, 868, 989, 2),
	(27, 3247, 0.5502570068202104, 1623, 659, 1, 2),
	(27, 3248, -0.49969970405275277, 1623, 660, 835, 2),
	(27, 3249, 0.5502570068202104, 1624, 1137, 1, 2),
	(27, 3250, -0.49969970405275277, 1624, 1156, 93, 2),
	(27, 3251, 0.5502570068202104, 1625, 898, 1, 2),
	(27, 3252, -0.49969970405275277, 1625, 916, 975, 2);
INSERT INTO perceptron.updates VALUES
	(27, 3253, 0.5502570068202104, 1626, 704, 1, 2),
	(27, 3254, -0.49969970405275277, 1626, 725, 779, 2),
	(27, 3255, 0.5502570068202104, 1627, 1126, 1, 2),
	(27, 3256, -0.49969970405275277, 1627, 1135, 345, 2),
	(27, 3257, 0.5502570068202104, 1628, 1128, 1, 2),
	(27, 3258, -0.49969970405275277, 1628, 1143, 359, 2),
	(27, 3259, 0.5502570068202104, 1629, 903, 1, 2),
	(27, 3260, -0.49969970405275277, 1629, 905, 1017, 2),
	(27, 3261, 0.5502570068202104, 1630, 911, 1, 2),
	(27, 3262, -0.49969970405275277, 1630, 946, 513, 2),
	(27, 3263, 0.5502570068202104, 1631, 242, 1, 2),
	(27, 3264, -0.49969970405275277, 1631, 244, 1423, 2),
	(27, 3265, 0.5502570068202104, 1632, 665, 1, 2),
	(27, 3266, -0.49969970405275277, 1632, 667, 723, 2),
	(27, 3267, 0.5502570068202104, 1633, 240, 1, 2),
	(27, 3268, -0.49969970405275277, 1633, 285, 1465, 2),
	(27, 3269, 0.5502570068202104, 1634, 1416, 1, 2),
	(27, 3270, -0.49969970405275277, 1634, 1422, 1465, 2),
	(27, 3271, 0.5502570068202104, 1635, 1313, 1, 2),
	(27, 3272, -0.49969970405275277, 1635, 1315, 1283, 2),
	(27, 3273, 0.5502570068202104, 1636, 1137, 1, 2),
	(27, 3274, -0.49969970405275277, 1636, 1144, 1325, 2),
	(27, 3275, 0.5502570068202104, 1637, 200, 1, 2),
	(27, 3276, -0.49969970405275277, 1637, 212, 9, 2),
	(27, 3277, 0.5502570068202104, 1638, 762, 1, 2),
	(27, 3278, -0.49969970405275277, 1638, 767, 793, 2),
	(27, 3279, 0.5502570068202104, 1639, 37, 1, 2),
	(27, 3280, -0.49969970405275277, 1639, 55, 373, 2),
	(27, 3281, 0.5502570068202104, 1640, 1455, 1, 2),
	(27, 3282, -0.49969970405275277, 1641, 3, 947, 2),
	(27, 3283, 0.5502570068202104, 1641, 548, 1, 2),
	(27, 3284, -0.49969970405275277, 1641, 550, 275, 2),
	(27, 3285, 0.5502570068202104, 1642, 955, 1, 2),
	(27, 3286, -0.49969970405275277, 1642, 958, 1423, 2),
	(27, 3287, 0.5502570068202104, 1643, 1195, 1, 2),
	(27, 3288, -0.49969970405275277, 1643, 1211, 975, 2),
	(27, 3289, 0.5502570068202104, 1644, 486, 1, 2),
	(27, 3290, -0.49969970405275277, 1644, 494, 1269, 2),
	(27, 3291, 0.5502570068202104, 1645, 745, 1, 2),
	(27, 3292, -0.49969970405275277, 1645, 757, 65, 2),
	(27, 3293, 0.5502570068202104, 1646, 101, 1, 2),
	(27, 3294, -0.49969970405275277, 1646, 107, 499, 2),
	(27, 3295, 0.5502570068202104, 1647, 443, 1, 2),
	(27, 3296, -0.49969970405275277, 1647, 457, 737, 2),
	(27, 3297, 0.5502570068202104, 1648, 194, 1, 2),
	(27, 3298, -0.49969970405275277, 1648, 214, 219, 2),
	(27, 3299, 0.5502570068202104, 1649, 474, 1, 2),
	(27, 3300, -0.49969970405275277, 1649, 480, 1213, 2),
	(27, 3301, 0.5502570068202104, 1650, 554, 1, 2),
	(27, 3302, -0.49969970405275277, 1650, 564, 667, 2),
	(27, 3303, 0.5502570068202104, 1651, 1238, 1, 2),
	(27, 3304, -0.49969970405275277, 1651, 1292, 233, 2),
	(27, 3305, 0.5502570068202104, 1652, 71, 1, 2),
	(27, 3306, -0.49969970405275277, 1652, 72, 583, 2),
	(27, 3307, 0.5502570068202104, 1653, 459, 1, 2),
	(27, 3308, -0.49969970405275277, 1653, 483, 1157, 2),
	(27, 3309, 0.5502570068202104, 1654, 966, 1, 2),
	(27, 3310, -0.49969970405275277, 1654, 1004, 247, 2),
	(27, 3311, 0.5502570068202104, 1655, 575, 1, 2),
	(27, 3312, -0.49969970405275277, 1655, 582, 1423, 2),
	(27, 3313, 0.5502570068202104, 1656, 543, 1, 2),
	(27, 3314, -0.49969970405275277, 1656, 548, 877, 2),
	(27, 3315, 0.5502570068202104, 1657, 653, 1, 2),
	(27, 3316, -0.49969970405275277, 1657, 678, 149, 2),
	(27, 3317, 0.5502570068202104, 1658, 993, 1, 2),
	(27, 3318, -0.49969970405275277, 1658, 1000, 51, 2),
	(27, 3319, 0.5502570068202104, 1659, 715, 1, 2),
	(27, 3320, -0.49969970405275277, 1659, 722, 1269, 2),
	(27, 3321, 0.5502570068202104, 1660, 1326, 1, 2),
	(27, 3322, -0.49969970405275277, 1660, 1328, 317, 2),
	(27, 3323, 0.5502570068202104, 1661, 759, 1, 2),
	(27, 3324, -0.49969970405275277, 1661, 775, 723, 2),
	(27, 3325, 0.5502570068202104, 1662, 900, 1, 2),
	(27, 3326, -0.49969970405275277, 1662, 911, 723, 2),
	(27, 3327, 0.5502570068202104, 1663, 820, 1, 2),
	(27, 3328, -0.49969970405275277, 1663, 821, 807, 2),
	(27, 3329, 0.5502570068202104, 1664, 477, 1, 2),
	(27, 3330, -0.49969970405275277, 1664, 487, 359, 2),
	(27, 3331, 0.5502570068202104, 1665, 833, 1, 2),
	(27, 3332, -0.49969970405275277, 1665, 834, 849, 2),
	(27, 3333, 0.5502570068202104, 1666, 948, 1, 2),
	(27, 3334, -0.49969970405275277, 1666, 949, 317, 2),
	(27, 3335, 0.5502570068202104, 1667, 1199, 1, 2),
	(27, 3336, -0.49969970405275277, 1667, 1208, 219, 2),
	(27, 3337, 0.5502570068202104, 1668, 358, 1, 2),
	(27, 3338, -0.49969970405275277, 1668, 374, 457, 2),
	(27, 3339, 0.5502570068202104, 1669, 166, 1, 2),
	(27, 3340, -0.49969970405275277, 1669, 167, 1381, 2),
	(27, 3341, 0.5502570068202104, 1670, 118, 1, 2),
	(27, 3342, -0.49969970405275277, 1670, 123, 947, 2),
	(27, 3343, 0.5502570068202104, 1671, 349, 1, 2),
	(27, 3344, -0.49969970405275277, 1671, 357, 569, 2),
	(27, 3345, 0.5502570068202104, 1672, 1253, 1, 2),
	(27, 3346, -0.49969970405275277, 1672, 1257, 261, 2),
	(27, 3347, 0.5502570068202104, 1673, 1281, 1, 2),
	(27, 3348, -0.49969970405275277, 1673, 1289, 1185, 2),
	(27, 3349, 0.5502570068202104, 1674, 773, 1, 2),
	(27, 3350, -0.49969970405275277, 1674, 787, 1381, 2),
	(27, 3351, 0.5502570068202104, 1675, 1340, 1, 2),
	(27, 3352, -0.49969970405275277, 1675, 1357, 303, 2),
	(27, 3353, 0.5502570068202104, 1676, 1383, 1, 2),
	(27, 3354, -0.49969970405275277, 1676, 1441, 1241, 2),
	(27, 3355, 0.5502570068202104, 1677, 1094, 1, 2),
	(27, 3356, -0.49969970405275277, 1677, 1127, 1143, 2),
	(27, 3357, 0.5502570068202104, 1678, 449, 1, 2),
	(27, 3358, -0.49969970405275277, 1678, 474, 527, 2),
	(27, 3359, 0.5502570068202104, 1679, 707, 1, 2),
	(27, 3360, -0.49969970405275277, 1679, 716, 163, 2),
	(27, 3361, 0.5502570068202104, 1680, 761, 1, 2),
	(27, 3362, -0.49969970405275277, 1680, 772, 289, 2),
	(27, 3363, 0.5502570068202104, 1681, 401, 1, 2),
	(27, 3364, -0.49969970405275277, 1681, 420, 1115, 2),
	(27, 3365, 0.5502570068202104, 1682, 285, 1, 2),
	(27, 3366, -0.49969970405275277, 1682, 319, 1031, 2),
	(27, 3367, 0.5502570068202104, 1683, 615, 1, 2),
	(27, 3368, -0.49969970405275277, 1683, 621, 1087, 2),
	(27, 3369, 0.5502570068202104, 1684, 398, 1, 2),
	(27, 3370, -0.49969970405275277, 1684, 405, 737, 2),
	(27, 3371, 0.5502570068202104, 1685, 763, 1, 2),
	(27, 3372, -0.49969970405275277, 1685, 765, 1423, 2),
	(27, 3373, 0.5502570068202104, 1686, 972, 1, 2),
	(27, 3374, -0.49969970405275277, 1686, 979, 527, 2),
	(27, 3375, 0.5502570068202104, 1687, 718, 1, 2),
	(27, 3376, -0.49969970405275277, 1687, 722, 1423, 2),
	(27, 3377, 0.5502570068202104, 1688, 866, 1, 2),
	(27, 3378, -0.49969970405275277, 1688, 868, 345, 2),
	(27, 3379, 0.5502570068202104, 1689, 344, 1, 2),
	(27, 3380, -0.49969970405275277, 1689, 353, 457, 2),
	(27, 3381, 0.5502570068202104, 1690, 1014, 1, 2),
	(27, 3382, -0.49969970405275277, 1690, 1023, 597, 2),
	(27, 3383, 0.5502570068202104, 1691, 339, 1, 2),
	(27, 3384, -0.49969970405275277, 1691, 359, 1409, 2),
	(27, 3385, 0.5502570068202104, 1692, 208, 1, 2),
	(27, 3386, -0.49969970405275277, 1692, 214, 877, 2),
	(27, 3387, 0.5502570068202104, 1693, 54, 1, 2),
	(27, 3388, -0.49969970405275277, 1693, 57, 779, 2),
	(27, 3389, 0.5502570068202104, 1694, 830, 1, 2),
	(27, 3390, -0.49969970405275277, 1694, 834, 1451, 2),
	(27, 3391, 0.5502570068202104, 1695, 210, 1, 2),
	(27, 3392, -0.49969970405275277, 1695, 213, 205, 2),
	(27, 3393, 0.5502570068202104, 1696, 380, 1, 2),
	(27, 3394, -0.49969970405275277, 1696, 391, 317, 2),
	(27, 3395, 0.5502570068202104, 1697, 377, 1, 2),
	(27, 3396, -0.49969970405275277, 1697, 381, 765, 2),
	(27, 3397, 0.5502570068202104, 1698, 411, 1, 2),
	(27, 3398, -0.49969970405275277, 1698, 433, 387, 2),
	(27, 3399, 0.5502570068202104, 1699, 1064, 1, 2),
	(27, 3400, -0.49969970405275277, 1699, 1065, 303, 2),
	(27, 3401, 0.5502570068202104, 1700, 738, 1, 2),
	(27, 3402, -0.49969970405275277, 1700, 772, 1087, 2),
	(27, 3403, 0.5502570068202104, 1701, 1410, 1, 2),
	(27, 3404, -0.49969970405275277, 1701, 1411, 289, 2),
	(27, 3405, 0.5502570068202104, 1702, 723, 1, 2),
	(27, 3406, -0.49969970405275277, 1702, 728, 1143, 2),
	(27, 3407, 0.5502570068202104, 1703, 954, 1, 2),
	(27, 3408, -0.49969970405275277, 1703, 961, 611, 2),
	(27, 3409, 0.5502570068202104, 1704, 1424, 1, 2),
	(27, 3410, -0.49969970405275277, 1704, 1447, 1143, 2),
	(27, 3411, 0.5502570068202104, 1705, 1130, 1, 2),
	(27, 3412, -0.49969970405275277, 1705, 1152, 23, 2),
	(27, 3413, 0.5502570068202104, 1706, 1100, 1, 2),
	(27, 3414, -0.49969970405275277, 1706, 1107, 387, 2),
	(27, 3415, 0.5502570068202104, 1707, 966, 1, 2),
	(27, 3416, -0.49969970405275277, 1707, 971, 1185, 2),
	(27, 3417, 0.5502570068202104, 1708, 473, 1, 2),
	(27, 3418, -0.49969970405275277, 1708, 476, 261, 2),
	(27, 3419, 0.5502570068202104, 1709, 1053, 1, 2),
	(27, 3420, -0.49969970405275277, 1709, 1062, 191, 2),
	(27, 3421, 0.5502570068202104, 1710, 1301, 1, 2),
	(27, 3422, -0.49969970405275277, 1710, 1316, 1381, 2),
	(27, 3423, 0.5502570068202104, 1711, 366, 1, 2),
	(27, 3424, -0.49969970405275277, 1711, 370, 163, 2),
	(27, 3425, 0.5502570068202104, 1712, 698, 1, 2),
	(27, 3426, -0.49969970405275277, 1712, 713, 1353, 2),
	(27, 3427, 0.5502570068202104, 1713, 1353, 1, 2),
	(27, 3428, -0.49969970405275277, 1713, 1374, 93, 2),
	(27, 3429, 0.5502570068202104, 1714, 1008, 1, 2),
	(27, 3430, -0.49969970405275277, 1714, 1013, 625, 2),
	(27, 3431, 0.5502570068202104, 1715, 734, 1, 2),
	(27, 3432, -0.49969970405275277, 1715, 776, 807, 2),
	(27, 3433, 0.5502570068202104, 1716, 1389, 1, 2),
	(27, 3434, -0.49969970405275277, 1716, 1471, 779, 2),
	(27, 3435, 0.5502570068202104, 1717, 790, 1, 2),
	(27, 3436, -0.49969970405275277, 1717, 799, 107, 2),
	(27, 3437, 0.5502570068202104, 1718, 187, 1, 2),
	(27, 3438, -0.49969970405275277, 1718, 191, 65, 2),
	(27, 3439, 0.5502570068202104, 1719, 989, 1, 2),
	(27, 3440, -0.49969970405275277, 1719, 1014, 1031, 2),
	(27, 3441, 0.5502570068202104, 1720, 1, 1, 2),
	(27, 3442, -0.49969970405275277, 1720, 8, 947, 2),
	(27, 3443, 0.5502570068202104, 1721, 1465, 1, 2),
	(27, 3444, -0.49969970405275277, 1721, 1466, 513, 2),
	(27, 3445, 0.5502570068202104, 1722, 549, 1, 2),
	(27, 3446, -0.49969970405275277, 1722, 559, 387, 2),
	(27, 3447, 0.5502570068202104, 1723, 287, 1, 2),
	(27, 3448, -0.49969970405275277, 1723, 308, 9, 2),
	(27, 3449, 0.5502570068202104, 1724, 357, 1, 2),
	(27, 3450, -0.49969970405275277, 1724, 387, 1003, 2),
	(27, 3451, 0.5502570068202104, 1725, 870, 1, 2),
	(27, 3452, -0.49969970405275277, 1725, 896, 1465, 2),
	(27, 3453, 0.5502570068202104, 1726, 31, 1, 2),
	(27, 3454, -0.49969970405275277, 1726, 47, 695, 2),
	(27, 3455, 0.5502570068202104, 1727, 319, 1, 2),
	(27, 3456, -0.49969970405275277, 1727, 334, 1227, 2),
	(27, 3457, 0.5502570068202104, 1728, 1488, 1, 2),
	(27, 3458, -0.49969970405275277, 1729, 11, 1199, 2),
	(27, 3459, 0.5502570068202104, 1729, 218, 1, 2),
	(27, 3460, -0.49969970405275277, 1729, 227, 1367, 2),
	(27, 3461, 0.5502570068202104, 1730, 1463, 1, 2),
	(27, 3462, -0.49969970405275277, 1730, 1472, 1241, 2),
	(27, 3463, 0.5502570068202104, 1731, 105, 1, 2),
	(27, 3464, -0.49969970405275277, 1731, 117, 555, 2),
	(27, 3465, 0.5502570068202104, 1732, 973, 1, 2),
	(27, 3466, -0.49969970405275277, 1732, 979, 499, 2),
	(27, 3467, 0.5502570068202104, 1733, 1074, 1, 2),
	(27, 3468, -0.49969970405275277, 1733, 1088, 1199, 2),
	(27, 3469, 0.5502570068202104, 1734, 29, 1, 2),
	(27, 3470, -0.49969970405275277, 1734, 43, 1003, 2),
	(27, 3471, 0.5502570068202104, 1735, 1393, 1, 2),
	(27, 3472, -0.49969970405275277, 1735, 1398, 1171, 2),
	(27, 3473, 0.5502570068202104, 1736, 1398, 1, 2),
	(27, 3474, -0.49969970405275277, 1736, 1424, 219, 2),
	(27, 3475, 0.5502570068202104, 1737, 819, 1, 2),
	(27, 3476, -0.49969970405275277, 1737, 874, 835, 2),
	(27, 3477, 0.5502570068202104, 1738, 530, 1, 2),
	(27, 3478, -0.49969970405275277, 1738, 583, 527, 2),
	(27, 3479, 0.5502570068202104, 1739, 205, 1, 2),
	(27, 3480, -0.49969970405275277, 1739, 211, 79, 2),
	(27, 3481, 0.5502570068202104, 1740, 740, 1, 2),
	(27, 3482, -0.49969970405275277, 1740, 777, 1003, 2),
	(27, 3483, 0.5502570068202104, 1741, 200, 1, 2),
	(27, 3484, -0.49969970405275277, 1741, 210, 779, 2),
	(27, 3485, 0.5502570068202104, 1742, 1320, 1, 2),
	(27, 3486, -0.49969970405275277, 1742, 1334, 415, 2),
	(27, 3487, 0.5502570068202104, 1743, 1411, 1, 2),
	(27, 3488, -0.49969970405275277, 1743, 1459, 331, 2),
	(27, 3489, 0.5502570068202104, 1744, 290, 1, 2),
	(27, 3490, -0.49969970405275277, 1744, 312, 555, 2),
	(27, 3491, 0.5502570068202104, 1745, 663, 1, 2),
	(27, 3492, -0.49969970405275277, 1745, 671, 401, 2),
	(27, 3493, 0.5502570068202104, 1746, 1031, 1, 2),
	(27, 3494, -0.49969970405275277, 1746, 1044, 219, 2),
	(27, 3495, 0.5502570068202104, 1747, 44, 1, 2),
	(27, 3496, -0.49969970405275277, 1747, 64, 863, 2),
	(27, 3497, 0.5502570068202104, 1748, 429, 1, 2),
	(27, 3498, -0.49969970405275277, 1748, 431, 1185, 2),
	(27, 3499, 0.5502570068202104, 1749, 1359, 1, 2),
	(27, 3500, -0.49969970405275277, 1749, 1375, 1479, 2),
	(27, 3501, 0.5502570068202104, 1750, 948, 1, 2),
	(27, 3502, -0.49969970405275277, 1750, 956, 1479, 2),
	(27, 3503, 0.5502570068202104, 1751, 226, 1, 2),
	(27, 3504, -0.49969970405275277, 1751, 259, 527, 2),
	(27, 3505, 0.5502570068202104, 1752, 902, 1, 2),
	(27, 3506, -0.49969970405275277, 1752, 905, 1423, 2),
	(27, 3507, 0.5502570068202104, 1753, 261, 1, 2),
	(27, 3508, -0.49969970405275277, 1753, 265, 9, 2),
	(27, 3509, 0.5502570068202104, 1754, 679, 1, 2),
	(27, 3510, -0.49969970405275277, 1754, 705, 975, 2),
	(27, 3511, 0.5502570068202104, 1755, 198, 1, 2),
	(27, 3512, -0.49969970405275277, 1755, 211, 1199, 2),
	(27, 3513, 0.5502570068202104, 1756, 1300, 1, 2),
	(27, 3514, -0.49969970405275277, 1756, 1305, 1241, 2),
	(27, 3515, 0.5502570068202104, 1757, 722, 1, 2),
	(27, 3516, -0.49969970405275277, 1757, 737, 1311, 2),
	(27, 3517, 0.5502570068202104, 1758, 557, 1, 2),
	(27, 3518, -0.49969970405275277, 1758, 566, 1311, 2),
	(27, 3519, 0.5502570068202104, 1759, 516, 1, 2),
	(27, 3520, -0.49969970405275277, 1759, 522, 471, 2),
	(27, 3521, 0.5502570068202104, 1760, 636, 1, 2),
	(27, 3522, -0.49969970405275277, 1760, 639, 1003, 2),
	(27, 3523, 0.5502570068202104, 1761, 1467, 1, 2),
	(27, 3524, -0.49969970405275277, 1761, 1470, 681, 2),
	(27, 3525, 0.5502570068202104, 1762, 1299, 1, 2),
	(27, 3526, -0.49969970405275277, 1762, 1303, 331, 2),
	(27, 3527, 0.5502570068202104, 1763, 1271, 1, 2),
	(27, 3528, -0.49969970405275277, 1763, 1286, 961, 2),
	(27, 3529, 0.5502570068202104, 1764, 302, 1, 2),
	(27, 3530, -0.49969970405275277, 1764, 308, 65, 2),
	(27, 3531, 0.5502570068202104, 1765, 1182, 1, 2),
	(27, 3532, -0.49969970405275277, 1765, 1183, 597, 2),
	(27, 3533, 0.5502570068202104, 1766, 1010, 1, 2),
	(27, 3534, -0.49969970405275277, 1766, 1033, 527, 2),
	(27, 3535, 0.5502570068202104, 1767, 17, 1, 2),
	(27, 3536, -0.49969970405275277, 1767, 27, 387, 2),
	(27, 3537, 0.5502570068202104, 1768, 202, 1, 2),
	(27, 3538, -0.49969970405275277, 1768, 208, 1381, 2),
	(27, 3539, 0.5502570068202104, 1769, 1453, 1, 2),
	(27, 3540, -0.49969970405275277, 1769, 1474, 471, 2),
	(27, 3541, 0.5502570068202104, 1770, 1485, 1, 2),
	(27, 3542, -0.49969970405275277, 1770, 1488, 919, 2),
	(27, 3543, 0.5502570068202104, 1771, 1366, 1, 2),
	(27, 3544, -0.49969970405275277, 1771, 1400, 261, 2),
	(27, 3545, 0.5502570068202104, 1772, 829, 1, 2),
	(27, 3546, -0.49969970405275277, 1772, 843, 835, 2),
	(27, 3547, 0.5502570068202104, 1773, 393, 1, 2),
	(27, 3548, -0.49969970405275277, 1773, 400, 79, 2),
	(27, 3549, 0.5502570068202104, 1774, 916, 1, 2),
	(27, 3550, -0.49969970405275277, 1774, 950, 821, 2),
	(27, 3551, 0.5502570068202104, 1775, 1196, 1, 2),
	(27, 3552, -0.49969970405275277, 1775, 1202, 1465, 2),
	(27, 3553, 0.5502570068202104, 1776, 1033, 1, 2),
	(27, 3554, -0.49969970405275277, 1776, 1061, 471, 2),
	(27, 3555, 0.5502570068202104, 1777, 771, 1, 2),
	(27, 3556, -0.49969970405275277, 1777, 776, 1171, 2),
	(27, 3557, 0.5502570068202104, 1778, 381, 1, 2),
	(27, 3558, -0.49969970405275277, 1778, 388, 23, 2),
	(27, 3559, 0.5502570068202104, 1779, 1315, 1, 2),
	(27, 3560, -0.49969970405275277, 1779, 1341, 1157, 2),
	(27, 3561, 0.5502570068202104, 1780, 482, 1, 2),
	(27, 3562, -0.49969970405275277, 1780, 515, 1003, 2),
	(27, 3563, 0.5502570068202104, 1781, 674, 1, 2),
	(27, 3564, -0.49969970405275277, 1781, 687, 1171, 2),
	(27, 3565, 0.5502570068202104, 1782, 1060, 1, 2),
	(27, 3566, -0.49969970405275277, 1782, 1061, 1493, 2),
	(27, 3567, 0.5502570068202104, 1783, 199, 1, 2),
	(27, 3568, -0.49969970405275277, 1783, 248, 429, 2),
	(27, 3569, 0.5502570068202104, 1784, 384, 1, 2),
	(27, 3570, -0.49969970405275277, 1784, 387, 1129, 2),
	(27, 3571, 0.5502570068202104, 1785, 520, 1, 2),
	(27, 3572, -0.49969970405275277, 1785, 539, 1255, 2),
	(27, 3573, 0.5502570068202104, 1786, 1107, 1, 2),
	(27, 3574, -0.49969970405275277, 1786, 1128, 121, 2),
	(27, 3575, 0.5502570068202104, 1787, 916, 1, 2),
	(27, 3576, -0.49969970405275277, 1787, 922, 835, 2),
	(27, 3577, 0.5502570068202104, 1788, 278, 1, 2),
	(27, 3578, -0.49969970405275277, 1788, 280, 331, 2),
	(27, 3579, 0.5502570068202104, 1789, 895, 1, 2),
	(27, 3580, -0.49969970405275277, 1789, 938, 1031, 2),
	(27, 3581, 0.5502570068202104, 1790, 295, 1, 2),
	(27, 3582, -0.49969970405275277, 1790, 299, 107, 2),
	(27, 3583, 0.5502570068202104, 1791, 475, 1, 2),
	(27, 3584, -0.49969970405275277, 1791, 501, 1059, 2),
	(27, 3585, 0.5502570068202104, 1792, 639, 1, 2),
	(27, 3586, -0.49969970405275277, 1792, 643, 303, 2),
	(27, 3587, 0.5502570068202104, 1793, 55, 1, 2),
	(27, 3588, -0.49969970405275277, 1793, 70, 303, 2),
	(27, 3589, 0.5502570068202104, 1794, 586, 1, 2),
	(27, 3590, -0.49969970405275277, 1794, 615, 1381, 2),
	(27, 3591, 0.5502570068202104, 1795, 478, 1, 2),
	(27, 3592, -0.49969970405275277, 1795, 506, 583, 2),
	(27, 3593, 0.5502570068202104, 1796, 156, 1, 2),
	(27, 3594, -0.49969970405275277, 1796, 159, 275, 2),
	(27, 3595, 0.5502570068202104, 1797, 1254, 1, 2),
	(27, 3596, -0.49969970405275277, 1797, 1268, 625, 2),
	(27, 3597, 0.5502570068202104, 1798, 1092, 1, 2),
	(27, 3598, -0.49969970405275277, 1798, 1108, 443, 2),
	(27, 3599, 0.5502570068202104, 1799, 1302, 1, 2),
	(27, 3600, -0.49969970405275277, 1799, 1384, 1437, 2),
	(27, 3601, 0.5502570068202104, 1800, 395, 1, 2),
	(27, 3602, -0.49969970405275277, 1800, 396, 373, 2),
	(27, 3603, 0.5502570068202104, 1801, 555, 1, 2),
	(27, 3604, -0.49969970405275277, 1801, 569, 387, 2),
	(27, 3605, 0.5502570068202104, 1802, 1331, 1, 2),
	(27, 3606, -0.49969970405275277, 1802, 1336, 485, 2),
	(27, 3607, 0.5502570068202104, 1803, 841, 1, 2),
	(27, 3608, -0.49969970405275277, 1803, 845, 107, 2),
	(27, 3609, 0.5502570068202104, 1804, 111, 1, 2),
	(27, 3610, -0.49969970405275277, 1804, 127, 1311, 2),
	(27, 3611, 0.5502570068202104, 1805, 323, 1, 2),
	(27, 3612, -0.49969970405275277, 1805, 327, 65, 2),
	(27, 3613, 0.5502570068202104, 1806, 1309, 1, 2),
	(27, 3614, -0.49969970405275277, 1806, 1314, 653, 2),
	(27, 3615, 0.5502570068202104, 1807, 990, 1, 2),
	(27, 3616, -0.49969970405275277, 1807, 993, 597, 2),
	(27, 3617, 0.5502570068202104, 1808, 894, 1, 2),
	(27, 3618, -0.49969970405275277, 1808, 896, 1395, 2),
	(27, 3619, 0.5502570068202104, 1809, 339, 1, 2),
	(27, 3620, -0.49969970405275277, 1809, 385, 723, 2),
	(27, 3621, 0.5502570068202104, 1810, 1099, 1, 2),
	(27, 3622, -0.49969970405275277, 1810, 1133, 961, 2),
	(27, 3623, 0.5502570068202104, 1811, 1256, 1, 2),
	(27, 3624, -0.49969970405275277, 1811, 1258, 905, 2),
	(27, 3625, 0.5502570068202104, 1812, 1266, 1, 2),
	(27, 3626, -0.49969970405275277, 1812, 1274, 1367, 2),
	(27, 3627, 0.5502570068202104, 1813, 896, 1, 2),
	(27, 3628, -0.49969970405275277, 1813, 901, 1479, 2),
	(27, 3629, 0.5502570068202104, 1814, 368, 1, 2),
	(27, 3630, -0.49969970405275277, 1814, 373, 1381, 2),
	(27, 3631, 0.5502570068202104, 1815, 298, 1, 2),
	(27, 3632, -0.49969970405275277, 1815, 301, 681, 2),
	(27, 3633, 0.5502570068202104, 1816, 1386, 1, 2),
	(27, 3634, -0.49969970405275277, 1816, 1390, 233, 2),
	(27, 3635, 0.5502570068202104, 1817, 1352, 1, 2),
	(27, 3636, -0.49969970405275277, 1817, 1361, 667, 2),
	(27, 3637, 0.5502570068202104, 1818, 311, 1, 2),
	(27, 3638, -0.49969970405275277, 1818, 325, 1017, 2),
	(27, 3639, 0.5502570068202104, 1819, 1346, 1, 2),
	(27, 3640, -0.49969970405275277, 1819, 1349, 835, 2),
	(27, 3641, 0.5502570068202104, 1820, 990, 1, 2),
	(27, 3642, -0.49969970405275277, 1820, 1001, 877, 2),
	(27, 3643, 0.5502570068202104, 1821, 1381, 1, 2),
	(27, 3644, -0.49969970405275277, 1821, 1386, 303, 2),
	(27, 3645, 0.5502570068202104, 1822, 60, 1, 2),
	(27, 3646, -0.49969970405275277, 1822, 72, 149, 2),
	(27, 3647, 0.5502570068202104, 1823, 1267, 1, 2),
	(27, 3648, -0.49969970405275277, 1823, 1268, 527, 2),
	(27, 3649, 0.5502570068202104, 1824, 264, 1, 2),
	(27, 3650, -0.49969970405275277, 1824, 269, 471, 2),
	(27, 3651, 0.5502570068202104, 1825, 1374, 1, 2),
	(27, 3652, -0.49969970405275277, 1825, 1379, 1283, 2),
	(27, 3653, 0.5502570068202104, 1826, 302, 1, 2),
	(27, 3654, -0.49969970405275277, 1826, 307, 457, 2),
	(27, 3655, 0.5502570068202104, 1827, 1003, 1, 2),
	(27, 3656, -0.49969970405275277, 1827, 1004, 1073, 2),
	(27, 3657, 0.5502570068202104, 1828, 492, 1, 2),
	(27, 3658, -0.49969970405275277, 1828, 494, 135, 2),
	(27, 3659, 0.5502570068202104, 1829, 61, 1, 2),
	(27, 3660, -0.49969970405275277, 1829, 76, 233, 2),
	(27, 3661, 0.5502570068202104, 1830, 875, 1, 2),
	(27, 3662, -0.49969970405275277, 1830, 880, 597, 2),
	(27, 3663, 0.5502570068202104, 1831, 1449, 1, 2),
	(27, 3664, -0.49969970405275277, 1831, 1463, 1031, 2),
	(27, 3665, 0.5502570068202104, 1832, 367, 1, 2),
	(27, 3666, -0.49969970405275277, 1832, 379, 233, 2),
	(27, 3667, 0.5502570068202104, 1833, 409, 1, 2),
	(27, 3668, -0.49969970405275277, 1833, 415, 625, 2),
	(27, 3669, 0.5502570068202104, 1834, 1140, 1, 2),
	(27, 3670, -0.49969970405275277, 1834, 1156, 65, 2),
	(27, 3671, 0.5502570068202104, 1835, 790, 1, 2),
	(27, 3672, -0.49969970405275277, 1835, 799, 709, 2),
	(27, 3673, 0.5502570068202104, 1836, 632, 1, 2),
	(27, 3674, -0.49969970405275277, 1836, 633, 9, 2),
	(27, 3675, 0.5502570068202104, 1837, 1013, 1, 2),
	(27, 3676, -0.49969970405275277, 1837, 1057, 275, 2),
	(27, 3677, 0.5502570068202104, 1838, 1338, 1, 2),
	(27, 3678, -0.49969970405275277, 1838, 1339, 163, 2),
	(27, 3679, 0.5502570068202104, 1839, 301, 1, 2),
	(27, 3680, -0.49969970405275277, 1839, 312, 653, 2),
	(27, 3681, 0.5502570068202104, 1840, 890, 1, 2),
	(27, 3682, -0.49969970405275277, 1840, 918, 1255, 2),
	(27, 3683, 0.5502570068202104, 1841, 1437, 1, 2),
	(27, 3684, -0.49969970405275277, 1841, 1440, 891, 2),
	(27, 3685, 0.5502570068202104, 1842, 1099, 1, 2),
	(27, 3686, -0.49969970405275277, 1842, 1104, 1213, 2),
	(27, 3687, 0.5502570068202104, 1843, 417, 1, 2),
	(27, 3688, -0.49969970405275277, 1843, 418, 863, 2),
	(27, 3689, 0.5502570068202104, 1844, 1474, 1, 2),
	(27, 3690, -0.49969970405275277, 1844, 1484, 1143, 2),
	(27, 3691, 0.5502570068202104, 1845, 1220, 1, 2),
	(27, 3692, -0.49969970405275277, 1845, 1233, 9, 2),
	(27, 3693, 0.5502570068202104, 1846, 1271, 1, 2),
	(27, 3694, -0.49969970405275277, 1846, 1280, 247, 2),
	(27, 3695, 0.5502570068202104, 1847, 1153, 1, 2),
	(27, 3696, -0.49969970405275277, 1847, 1159, 975, 2),
	(27, 3697, 0.5502570068202104, 1848, 928, 1, 2),
	(27, 3698, -0.49969970405275277, 1848, 963, 569, 2),
	(27, 3699, 0.5502570068202104, 1849, 1489, 1, 2),
	(27, 3700, -0.49969970405275277, 1849, 1494, 457, 2),
	(27, 3701, 0.5502570068202104, 1850, 261, 1, 2),
	(27, 3702, -0.49969970405275277, 1850, 273, 177, 2),
	(27, 3703, 0.5502570068202104, 1851, 700, 1, 2),
	(27, 3704, -0.49969970405275277, 1851, 736, 1409, 2),
	(27, 3705, 0.5502570068202104, 1852, 148, 1, 2),
	(27, 3706, -0.49969970405275277, 1852, 175, 261, 2),
	(27, 3707, 0.5502570068202104, 1853, 1073, 1, 2),
	(27, 3708, -0.49969970405275277, 1853, 1078, 835, 2),
	(27, 3709, 0.5502570068202104, 1854, 752, 1, 2),
	(27, 3710, -0.49969970405275277, 1854, 767, 1283, 2),
	(27, 3711, 0.5502570068202104, 1855, 1341, 1, 2),
	(27, 3712, -0.49969970405275277, 1855, 1345, 681, 2),
	(27, 3713, 0.5502570068202104, 1856, 1362, 1, 2),
	(27, 3714, -0.49969970405275277, 1856, 1368, 205, 2),
	(27, 3715, 0.5502570068202104, 1857, 357, 1, 2),
	(27, 3716, -0.49969970405275277, 1857, 364, 1465, 2),
	(27, 3717, 0.5502570068202104, 1858, 275, 1, 2),
	(27, 3718, -0.49969970405275277, 1858, 276, 653, 2),
	(27, 3719, 0.5502570068202104, 1859, 500, 1, 2),
	(27, 3720, -0.49969970405275277, 1859, 554, 37, 2),
	(27, 3721, 0.5502570068202104, 1860, 160, 1, 2),
	(27, 3722, -0.49969970405275277, 1860, 191, 499, 2),
	(27, 3723, 0.5502570068202104, 1861, 1174, 1, 2),
	(27, 3724, -0.49969970405275277, 1861, 1184, 401, 2),
	(27, 3725, 0.5502570068202104, 1862, 252, 1, 2),
	(27, 3726, -0.49969970405275277, 1862, 258, 1129, 2),
	(27, 3727, 0.5502570068202104, 1863, 129, 1, 2),
	(27, 3728, -0.49969970405275277, 1863, 136, 737, 2),
	(27, 3729, 0.5502570068202104, 1864, 155, 1, 2),
	(27, 3730, -0.49969970405275277, 1864, 160, 1353, 2),
	(27, 3731, 0.5502570068202104, 1865, 557, 1, 2),
	(27, 3732, -0.49969970405275277, 1865, 558, 261, 2),
	(27, 3733, 0.5502570068202104, 1866, 1085, 1, 2),
	(27, 3734, -0.49969970405275277, 1866, 1091, 51, 2),
	(27, 3735, 0.5502570068202104, 1867, 710, 1, 2),
	(27, 3736, -0.49969970405275277, 1867, 713, 1283, 2),
	(27, 3737, 0.5502570068202104, 1868, 1462, 1, 2),
	(27, 3738, -0.49969970405275277, 1868, 1464, 1353, 2),
	(27, 3739, 0.5502570068202104, 1869, 167, 1, 2),
	(27, 3740, -0.49969970405275277, 1869, 189, 667, 2),
	(27, 3741, 0.5502570068202104, 1870, 575, 1, 2),
	(27, 3742, -0.49969970405275277, 1870, 584, 1493, 2),
	(27, 3743, 0.5502570068202104, 1871, 1154, 1, 2),
	(27, 3744, -0.49969970405275277, 1871, 1177, 849, 2),
	(27, 3745, 0.5502570068202104, 1872, 1102, 1, 2),
	(27, 3746, -0.49969970405275277, 1872, 1155, 737, 2),
	(27, 3747, 0.5502570068202104, 1873, 1204, 1, 2),
	(27, 3748, -0.49969970405275277, 1873, 1214, 765, 2),
	(27, 3749, 0.5502570068202104, 1874, 1366, 1, 2),
	(27, 3750, -0.49969970405275277, 1874, 1370, 1479, 2),
	(27, 3751, 0.5502570068202104, 1875, 958, 1, 2),
	(27, 3752, -0.49969970405275277, 1875, 987, 667, 2),
	(27, 3753, 0.5502570068202104, 1876, 1290, 1, 2),
	(27, 3754, -0.49969970405275277, 1876, 1291, 1115, 2),
	(27, 3755, 0.5502570068202104, 1877, 1444, 1, 2),
	(27, 3756, -0.49969970405275277, 1877, 1470, 1353, 2),
	(27, 3757, 0.5502570068202104, 1878, 105, 1, 2),
	(27, 3758, -0.49969970405275277, 1878, 111, 401, 2),
	(27, 3759, 0.5502570068202104, 1879, 1471, 1, 2),
	(27, 3760, -0.49969970405275277, 1880, 49, 1269, 2),
	(27, 3761, 0.5502570068202104, 1880, 314, 1, 2),
	(27, 3762, -0.49969970405275277, 1880, 327, 1381, 2),
	(27, 3763, 0.5502570068202104, 1881, 378, 1, 2),
	(27, 3764, -0.49969970405275277, 1881, 400, 849, 2),
	(27, 3765, 0.5502570068202104, 1882, 526, 1, 2),
	(27, 3766, -0.49969970405275277, 1882, 537, 891, 2),
	(27, 3767, 0.5502570068202104, 1883, 1358, 1, 2),
	(27, 3768, -0.49969970405275277, 1883, 1368, 765, 2),
	(27, 3769, 0.5502570068202104, 1884, 1341, 1, 2),
	(27, 3770, -0.49969970405275277, 1884, 1345, 1073, 2),
	(27, 3771, 0.5502570068202104, 1885, 188, 1, 2),
	(27, 3772, -0.49969970405275277, 1885, 199, 1367, 2),
	(27, 3773, 0.5502570068202104, 1886, 853, 1, 2),
	(27, 3774, -0.49969970405275277, 1886, 878, 709, 2),
	(27, 3775, 0.5502570068202104, 1887, 1299, 1, 2),
	(27, 3776, -0.49969970405275277, 1887, 1300, 1465, 2),
	(27, 3777, 0.5502570068202104, 1888, 679, 1, 2),
	(27, 3778, -0.49969970405275277, 1888, 693, 541, 2),
	(27, 3779, 0.5502570068202104, 1889, 1083, 1, 2),
	(27, 3780, -0.49969970405275277, 1889, 1130, 233, 2),
	(27, 3781, 0.5502570068202104, 1890, 247, 1, 2),
	(27, 3782, -0.49969970405275277, 1890, 251, 205, 2),
	(27, 3783, 0.5502570068202104, 1891, 1321, 1, 2),
	(27, 3784, -0.49969970405275277, 1891, 1323, 1171, 2),
	(27, 3785, 0.5502570068202104, 1892, 380, 1, 2),
	(27, 3786, -0.49969970405275277, 1892, 394, 1465, 2),
	(27, 3787, 0.5502570068202104, 1893, 629, 1, 2),
	(27, 3788, -0.49969970405275277, 1893, 633, 247, 2),
	(27, 3789, 0.5502570068202104, 1894, 636, 1, 2),
	(27, 3790, -0.49969970405275277, 1894, 658, 275, 2),
	(27, 3791, 0.5502570068202104, 1895, 1368, 1, 2),
	(27, 3792, -0.49969970405275277, 1895, 1393, 653, 2),
	(27, 3793, 0.5502570068202104, 1896, 83, 1, 2),
	(27, 3794, -0.49969970405275277, 1896, 88, 359, 2),
	(27, 3795, 0.5502570068202104, 1897, 315, 1, 2),
	(27, 3796, -0.49969970405275277, 1897, 316, 653, 2),
	(27, 3797, 0.5502570068202104, 1898, 615, 1, 2),
	(27, 3798, -0.49969970405275277, 1898, 625, 247, 2),
	(27, 3799, 0.5502570068202104, 1899, 64, 1, 2),
	(27, 3800, -0.49969970405275277, 1899, 69, 261, 2),
	(27, 3801, 0.5502570068202104, 1900, 952, 1, 2),
	(27, 3802, -0.49969970405275277, 1900, 989, 1465, 2),
	(27, 3803, 0.5502570068202104, 1901, 1200, 1, 2),
	(27, 3804, -0.49969970405275277, 1901, 1201, 275, 2),
	(27, 3805, 0.5502570068202104, 1902, 197, 1, 2),
	(27, 3806, -0.49969970405275277, 1902, 227, 723, 2),
	(27, 3807, 0.5502570068202104, 1903, 734, 1, 2),
	(27, 3808, -0.49969970405275277, 1903, 748, 373, 2),
	(27, 3809, 0.5502570068202104, 1904, 464, 1, 2),
	(27, 3810, -0.49969970405275277, 1904, 468, 1479, 2),
	(27, 3811, 0.5502570068202104, 1905, 1113, 1, 2),
	(27, 3812, -0.49969970405275277, 1905, 1129, 667, 2),
	(27, 3813, 0.5502570068202104, 1906, 697, 1, 2),
	(27, 3814, -0.49969970405275277, 1906, 698, 289, 2),
	(27, 3815, 0.5502570068202104, 1907, 1108, 1, 2),
	(27, 3816, -0.49969970405275277, 1907, 1116, 135, 2),
	(27, 3817, 0.5502570068202104, 1908, 1050, 1, 2),
	(27, 3818, -0.49969970405275277, 1908, 1052, 1367, 2),
	(27, 3819, 0.5502570068202104, 1909, 691, 1, 2),
	(27, 3820, -0.49969970405275277, 1909, 692, 751, 2),
	(27, 3821, 0.5502570068202104, 1910, 538, 1, 2),
	(27, 3822, -0.49969970405275277, 1910, 544, 989, 2),
	(27, 3823, 0.5502570068202104, 1911, 42, 1, 2),
	(27, 3824, -0.49969970405275277, 1911, 47, 541, 2),
	(27, 3825, 0.5502570068202104, 1912, 887, 1, 2),
	(27, 3826, -0.49969970405275277, 1912, 906, 933, 2),
	(27, 3827, 0.5502570068202104, 1913, 401, 1, 2),
	(27, 3828, -0.49969970405275277, 1913, 418, 681, 2),
	(27, 3829, 0.5502570068202104, 1914, 298, 1, 2),
	(27, 3830, -0.49969970405275277, 1914, 306, 359, 2),
	(27, 3831, 0.5502570068202104, 1915, 268, 1, 2),
	(27, 3832, -0.49969970405275277, 1915, 288, 331, 2),
	(27, 3833, 0.5502570068202104, 1916, 459, 1, 2),
	(27, 3834, -0.49969970405275277, 1916, 463, 737, 2),
	(27, 3835, 0.5502570068202104, 1917, 1485, 1, 2),
	(27, 3836, -0.49969970405275277, 1918, 20, 331, 2),
	(27, 3837, 0.5502570068202104, 1918, 913, 1, 2),
	(27, 3838, -0.49969970405275277, 1918, 915, 653, 2),
	(27, 3839, 0.5502570068202104, 1919, 1233, 1, 2),
	(27, 3840, -0.49969970405275277, 1919, 1236, 597, 2),
	(27, 3841, 0.5502570068202104, 1920, 1054, 1, 2),
	(27, 3842, -0.49969970405275277, 1920, 1057, 807, 2),
	(27, 3843, 0.5502570068202104, 1921, 573, 1, 2),
	(27, 3844, -0.49969970405275277, 1921, 594, 975, 2),
	(27, 3845, 0.5502570068202104, 1922, 569, 1, 2),
	(27, 3846, -0.49969970405275277, 1922, 601, 317, 2),
	(27, 3847, 0.5502570068202104, 1923, 294, 1, 2),
	(27, 3848, -0.49969970405275277, 1923, 309, 275, 2),
	(27, 3849, 0.5502570068202104, 1924, 58, 1, 2),
	(27, 3850, -0.49969970405275277, 1924, 76, 443, 2),
	(27, 3851, 0.5502570068202104, 1925, 1240, 1, 2),
	(27, 3852, -0.49969970405275277, 1925, 1255, 1241, 2),
	(27, 3853, 0.5502570068202104, 1926, 1381, 1, 2),
	(27, 3854, -0.49969970405275277, 1926, 1392, 1227, 2),
	(27, 3855, 0.5502570068202104, 1927, 1022, 1, 2),
	(27, 3856, -0.49969970405275277, 1927, 1025, 779, 2),
	(27, 3857, 0.5502570068202104, 1928, 292, 1, 2),
	(27, 3858, -0.49969970405275277, 1928, 297, 1381, 2),
	(27, 3859, 0.5502570068202104, 1929, 1005, 1, 2),
	(27, 3860, -0.49969970405275277, 1929, 1044, 877, 2),
	(27, 3861, 0.5502570068202104, 1930, 650, 1, 2),
	(27, 3862, -0.49969970405275277, 1930, 651, 387, 2),
	(27, 3863, 0.5502570068202104, 1931, 84, 1, 2),
	(27, 3864, -0.49969970405275277, 1931, 87, 695, 2),
	(27, 3865, 0.5502570068202104, 1932, 1353, 1, 2),
	(27, 3866, -0.49969970405275277, 1932, 1362, 639, 2),
	(27, 3867, 0.5502570068202104, 1933, 176, 1, 2),
	(27, 3868, -0.49969970405275277, 1933, 182, 163, 2),
	(27, 3869, 0.5502570068202104, 1934, 355, 1, 2),
	(27, 3870, -0.49969970405275277, 1934, 366, 1157, 2),
	(27, 3871, 0.5502570068202104, 1935, 1217, 1, 2),
	(27, 3872, -0.49969970405275277, 1935, 1219, 849, 2),
	(27, 3873, 0.5502570068202104, 1936, 1288, 1, 2),
	(27, 3874, -0.49969970405275277, 1936, 1290, 667, 2),
	(27, 3875, 0.5502570068202104, 1937, 1027, 1, 2),
	(27, 3876, -0.49969970405275277, 1937, 1033, 779, 2),
	(27, 3877, 0.5502570068202104, 1938, 131, 1, 2),
	(27, 3878, -0.49969970405275277, 1938, 136, 429, 2),
	(27, 3879, 0.5502570068202104, 1939, 1382, 1, 2),
	(27, 3880, -0.49969970405275277, 1939, 1390, 93, 2),
	(27, 3881, 0.5502570068202104, 1940, 1196, 1, 2),
	(27, 3882, -0.49969970405275277, 1940, 1207, 219, 2),
	(27, 3883, 0.5502570068202104, 1941, 461, 1, 2),
	(27, 3884, -0.49969970405275277, 1941, 494, 1437, 2),
	(27, 3885, 0.5502570068202104, 1942, 766, 1, 2),
	(27, 3886, -0.49969970405275277, 1942, 774, 541, 2),
	(27, 3887, 0.5502570068202104, 1943, 814, 1, 2),
	(27, 3888, -0.49969970405275277, 1943, 820, 905, 2),
	(27, 3889, 0.5502570068202104, 1944, 1303, 1, 2),
	(27, 3890, -0.49969970405275277, 1944, 1309, 1045, 2),
	(27, 3891, 0.5502570068202104, 1945, 1253, 1, 2),
	(27, 3892, -0.49969970405275277, 1945, 1277, 1017, 2),
	(27, 3893, 0.5502570068202104, 1946, 238, 1, 2),
	(27, 3894, -0.49969970405275277, 1946, 246, 317, 2),
	(27, 3895, 0.5502570068202104, 1947, 11, 1, 2),
	(27, 3896, -0.49969970405275277, 1947, 28, 1157, 2),
	(27, 3897, 0.5502570068202104, 1948, 178, 1, 2),
	(27, 3898, -0.49969970405275277, 1948, 186, 653, 2),
	(27, 3899, 0.5502570068202104, 1949, 1185, 1, 2),
	(27, 3900, -0.49969970405275277, 1949, 1198, 121, 2),
	(27, 3901, 0.5502570068202104, 1950, 21, 1, 2),
	(27, 3902, -0.49969970405275277, 1950, 38, 93, 2),
	(27, 3903, 0.5502570068202104, 1951, 1251, 1, 2),
	(27, 3904, -0.49969970405275277, 1951, 1254, 1045, 2),
	(27, 3905, 0.5502570068202104, 1952, 39, 1, 2),
	(27, 3906, -0.49969970405275277, 1952, 41, 527, 2),
	(27, 3907, 0.5502570068202104, 1953, 1495, 1, 2),
	(27, 3908, -0.49969970405275277, 1953, 1500, 625, 2),
	(27, 3909, 0.5502570068202104, 1954, 669, 1, 2),
	(27, 3910, -0.49969970405275277, 1954, 681, 261, 2),
	(27, 3911, 0.5502570068202104, 1955, 421, 1, 2),
	(27, 3912, -0.49969970405275277, 1955, 425, 93, 2),
	(27, 3913, 0.5502570068202104, 1956, 515, 1, 2),
	(27, 3914, -0.49969970405275277, 1956, 518, 1059, 2),
	(27, 3915, 0.5502570068202104, 1957, 1098, 1, 2),
	(27, 3916, -0.49969970405275277, 1957, 1100, 261, 2),
	(27, 3917, 0.5502570068202104, 1958, 570, 1, 2),
	(27, 3918, -0.49969970405275277, 1958, 654, 765, 2),
	(27, 3919, 0.5502570068202104, 1959, 474, 1, 2),
	(27, 3920, -0.49969970405275277, 1959, 477, 289, 2),
	(27, 3921, 0.5502570068202104, 1960, 1020, 1, 2),
	(27, 3922, -0.49969970405275277, 1960, 1047, 1451, 2),
	(27, 3923, 0.5502570068202104, 1961, 1423, 1, 2),
	(27, 3924, -0.49969970405275277, 1961, 1431, 1283, 2),
	(27, 3925, 0.5502570068202104, 1962, 1371, 1, 2),
	(27, 3926, -0.49969970405275277, 1962, 1413, 1353, 2),
	(27, 3927, 0.5502570068202104, 1963, 950, 1, 2),
	(27, 3928, -0.49969970405275277, 1963, 962, 807, 2),
	(27, 3929, 0.5502570068202104, 1964, 1483, 1, 2),
	(27, 3930, -0.49969970405275277, 1964, 1493, 1227, 2),
	(27, 3931, 0.5502570068202104, 1965, 641, 1, 2),
	(27, 3932, -0.49969970405275277, 1965, 646, 625, 2),
	(27, 3933, 0.5502570068202104, 1966, 606, 1, 2),
	(27, 3934, -0.49969970405275277, 1966, 610, 541, 2),
	(27, 3935, 0.5502570068202104, 1967, 932, 1, 2),
	(27, 3936, -0.49969970405275277, 1967, 937, 583, 2),
	(27, 3937, 0.5502570068202104, 1968, 324, 1, 2),
	(27, 3938, -0.49969970405275277, 1968, 330, 415, 2),
	(27, 3939, 0.5502570068202104, 1969, 604, 1, 2),
	(27, 3940, -0.49969970405275277, 1969, 625, 401, 2),
	(27, 3941, 0.5502570068202104, 1970, 159, 1, 2),
	(27, 3942, -0.49969970405275277, 1970, 167, 723, 2),
	(27, 3943, 0.5502570068202104, 1971, 48, 1, 2),
	(27, 3944, -0.49969970405275277, 1971, 75, 1283, 2),
	(27, 3945, 0.5502570068202104, 1972, 1169, 1, 2),
	(27, 3946, -0.49969970405275277, 1972, 1170, 611, 2),
	(27, 3947, 0.5502570068202104, 1973, 997, 1, 2),
	(27, 3948, -0.49969970405275277, 1973, 1001, 975, 2),
	(27, 3949, 0.5502570068202104, 1974, 332, 1, 2),
	(27, 3950, -0.49969970405275277, 1974, 336, 275, 2),
	(27, 3951, 0.5502570068202104, 1975, 1158, 1, 2),
	(27, 3952, -0.49969970405275277, 1975, 1160, 1325, 2),
	(27, 3953, 0.5502570068202104, 1976, 845, 1, 2),
	(27, 3954, -0.49969970405275277, 1976, 847, 933, 2),
	(27, 3955, 0.5502570068202104, 1977, 566, 1, 2),
	(27, 3956, -0.49969970405275277, 1977, 580, 653, 2),
	(27, 3957, 0.5502570068202104, 1978, 989, 1, 2),
	(27, 3958, -0.49969970405275277, 1978, 996, 919, 2),
	(27, 3959, 0.5502570068202104, 1979, 726, 1, 2),
	(27, 3960, -0.49969970405275277, 1979, 731, 331, 2),
	(27, 3961, 0.5502570068202104, 1980, 1008, 1, 2),
	(27, 3962, -0.49969970405275277, 1980, 1031, 1367, 2),
	(27, 3963, 0.5502570068202104, 1981, 148, 1, 2),
	(27, 3964, -0.49969970405275277, 1981, 151, 863, 2),
	(27, 3965, 0.5502570068202104, 1982, 36, 1, 2),
	(27, 3966, -0.49969970405275277, 1982, 49, 653, 2),
	(27, 3967, 0.5502570068202104, 1983, 399, 1, 2),
	(27, 3968, -0.49969970405275277, 1983, 405, 569, 2),
	(27, 3969, 0.5502570068202104, 1984, 129, 1, 2),
	(27, 3970, -0.49969970405275277, 1984, 141, 1045, 2),
	(27, 3971, 0.5502570068202104, 1985, 1031, 1, 2),
	(27, 3972, -0.49969970405275277, 1985, 1036, 653, 2),
	(27, 3973, 0.5502570068202104, 1986, 1154, 1, 2),
	(27, 3974, -0.49969970405275277, 1986, 1162, 681, 2),
	(27, 3975, 0.5502570068202104, 1987, 59, 1, 2),
	(27, 3976, -0.49969970405275277, 1987, 61, 1381, 2),
	(27, 3977, 0.5502570068202104, 1988, 1339, 1, 2),
	(27, 3978, -0.49969970405275277, 1988, 1346, 107, 2),
	(27, 3979, 0.5502570068202104, 1989, 1132, 1, 2),
	(27, 3980, -0.49969970405275277, 1989, 1135, 751, 2),
	(27, 3981, 0.5502570068202104, 1990, 767, 1, 2),
	(27, 3982, -0.49969970405275277, 1990, 776, 457, 2),
	(27, 3983, 0.5502570068202104, 1991, 1360, 1, 2),
	(27, 3984, -0.49969970405275277, 1991, 1376, 345, 2),
	(27, 3985, 0.5502570068202104, 1992, 261, 1, 2),
	(27, 3986, -0.49969970405275277, 1992, 267, 891, 2),
	(27, 3987, 0.5502570068202104, 1993, 391, 1, 2),
	(27, 3988, -0.49969970405275277, 1993, 423, 863, 2),
	(27, 3989, 0.5502570068202104, 1994, 462, 1, 2),
	(27, 3990, -0.49969970405275277, 1994, 464, 275, 2),
	(27, 3991, 0.5502570068202104, 1995, 791, 1, 2),
	(27, 3992, -0.49969970405275277, 1995, 814, 1031, 2),
	(27, 3993, 0.5502570068202104, 1996, 866, 1, 2),
	(27, 3994, -0.49969970405275277, 1996, 886, 1451, 2),
	(27, 3995, 0.5502570068202104, 1997, 488, 1, 2),
	(27, 3996, -0.49969970405275277, 1997, 509, 1241, 2),
	(27, 3997, 0.5502570068202104, 1998, 517, 1, 2),
	(27, 3998, -0.49969970405275277, 1998, 539, 821, 2),
	(27, 3999, 0.5502570068202104, 1999, 838, 1, 2),
	(27, 4000, -0.49969970405275277, 1999, 854, 639, 2),
	(27, 4001, 0.5502570068202104, 2000, 1241, 1, 2),
	(27, 4002, -0.49969970405275277, 2000, 1258, 975, 2),
	(27, 4003, 0.5502570068202104, 2001, 1295, 1, 2),
	(27, 4004, -0.49969970405275277, 2001, 1334, 821, 2),
	(27, 4005, 0.5502570068202104, 2002, 1237, 1, 2),
	(27, 4006, -0.49969970405275277, 2002, 1240, 345, 2),
	(27, 4007, 0.5502570068202104, 2003, 596, 1, 2),
	(27, 4008, -0.49969970405275277, 2003, 628, 1157, 2),
	(27, 4009, 0.5502570068202104, 2004, 481, 1, 2),
	(27, 4010, -0.49969970405275277, 2004, 486, 1437, 2),
	(27, 4011, 0.5502570068202104, 2005, 1316, 1, 2),
	(27, 4012, -0.49969970405275277, 2005, 1340, 289, 2),
	(27, 4013, 0.5502570068202104, 2006, 25, 1, 2),
	(27, 4014, -0.49969970405275277, 2006, 32, 1395, 2),
	(27, 4015, 0.5502570068202104, 2007, 537, 1, 2),
	(27, 4016, -0.49969970405275277, 2007, 558, 1031, 2),
	(27, 4017, 0.5502570068202104, 2008, 375, 1, 2),
	(27, 4018, -0.49969970405275277, 2008, 384, 1199, 2),
	(27, 4019, 0.5502570068202104, 2009, 1329, 1, 2),
	(27, 4020, -0.49969970405275277, 2009, 1353, 1311, 2),
	(27, 4021, 0.5502570068202104, 2010, 137, 1, 2),
	(27, 4022, -0.49969970405275277, 2010, 152, 1115, 2),
	(27, 4023, 0.5502570068202104, 2011, 65, 1, 2),
	(27, 4024, -0.49969970405275277, 2011, 78, 835, 2),
	(27, 4025, 0.5502570068202104, 2012, 692, 1, 2),
	(27, 4026, -0.49969970405275277, 2012, 702, 527, 2),
	(27, 4027, 0.5502570068202104, 2013, 1346, 1, 2),
	(27, 4028, -0.49969970405275277, 2013, 1355, 751, 2),
	(27, 4029, 0.5502570068202104, 2014, 297, 1, 2),
	(27, 4030, -0.49969970405275277, 2014, 324, 625, 2),
	(27, 4031, 0.5502570068202104, 2015, 106, 1, 2),
	(27, 4032, -0.49969970405275277, 2015, 112, 1325, 2),
	(27, 4033, 0.5502570068202104, 2016, 571, 1, 2),
	(27, 4034, -0.49969970405275277, 2016, 588, 989, 2),
	(27, 4035, 0.5502570068202104, 2017, 36, 1, 2),
	(27, 4036, -0.49969970405275277, 2017, 42, 177, 2),
	(27, 4037, 0.5502570068202104, 2018, 975, 1, 2),
	(27, 4038, -0.49969970405275277, 2018, 976, 947, 2),
	(27, 4039, 0.5502570068202104, 2019, 126, 1, 2),
	(27, 4040, -0.49969970405275277, 2019, 135, 1045, 2),
	(27, 4041, 0.5502570068202104, 2020, 652, 1, 2),
	(27, 4042, -0.49969970405275277, 2020, 706, 233, 2),
	(27, 4043, 0.5502570068202104, 2021, 810, 1, 2),
	(27, 4044, -0.49969970405275277, 2021, 816, 807, 2),
	(27, 4045, 0.5502570068202104, 2022, 314, 1, 2),
	(27, 4046, -0.49969970405275277, 2022, 341, 359, 2),
	(27, 4047, 0.5502570068202104, 2023, 745, 1, 2),
	(27, 4048, -0.49969970405275277, 2023, 751, 569, 2),
	(27, 4049, 0.5502570068202104, 2024, 711, 1, 2),
	(27, 4050, -0.49969970405275277, 2024, 715, 639, 2),
	(27, 4051, 0.5502570068202104, 2025, 395, 1, 2),
	(27, 4052, -0.49969970405275277, 2025, 398, 597, 2),
	(27, 4053, 0.5502570068202104, 2026, 897, 1, 2),
	(27, 4054, -0.49969970405275277, 2026, 904, 457, 2),
	(27, 4055, 0.5502570068202104, 2027, 349, 1, 2),
	(27, 4056, -0.49969970405275277, 2027, 371, 1409, 2),
	(27, 4057, 0.5502570068202104, 2028, 488, 1, 2),
	(27, 4058, -0.49969970405275277, 2028, 492, 513, 2),
	(27, 4059, 0.5502570068202104, 2029, 1213, 1, 2),
	(27, 4060, -0.49969970405275277, 2029, 1231, 653, 2),
	(27, 4061, 0.5502570068202104, 2030, 225, 1, 2),
	(27, 4062, -0.49969970405275277, 2030, 238, 961, 2),
	(27, 4063, 0.5502570068202104, 2031, 514, 1, 2),
	(27, 4064, -0.49969970405275277, 2031, 526, 1493, 2),
	(27, 4065, 0.5502570068202104, 2032, 105, 1, 2),
	(27, 4066, -0.49969970405275277, 2032, 130, 933, 2),
	(27, 4067, 0.5502570068202104, 2033, 681, 1, 2),
	(27, 4068, -0.49969970405275277, 2033, 686, 1031, 2),
	(27, 4069, 0.5502570068202104, 2034, 744, 1, 2),
	(27, 4070, -0.49969970405275277, 2034, 774, 1101, 2),
	(27, 4071, 0.5502570068202104, 2035, 1242, 1, 2),
	(27, 4072, -0.49969970405275277, 2035, 1244, 569, 2),
	(27, 4073, 0.5502570068202104, 2036, 1025, 1, 2),
	(27, 4074, -0.49969970405275277, 2036, 1031, 1493, 2),
	(27, 4075, 0.5502570068202104, 2037, 854, 1, 2),
	(27, 4076, -0.49969970405275277, 2037, 863, 919, 2),
	(27, 4077, 0.5502570068202104, 2038, 694, 1, 2),
	(27, 4078, -0.49969970405275277, 2038, 696, 457, 2),
	(27, 4079, 0.5502570068202104, 2039, 1374, 1, 2),
	(27, 4080, -0.49969970405275277, 2039, 1414, 317, 2),
	(27, 4081, 0.5502570068202104, 2040, 411, 1, 2),
	(27, 4082, -0.49969970405275277, 2040, 430, 919, 2),
	(27, 4083, 0.5502570068202104, 2041, 67, 1, 2),
	(27, 4084, -0.49969970405275277, 2041, 80, 499, 2),
	(27, 4085, 0.5502570068202104, 2042, 190, 1, 2),
	(27, 4086, -0.49969970405275277, 2042, 194, 723, 2),
	(27, 4087, 0.5502570068202104, 2043, 1291, 1, 2),
	(27, 4088, -0.49969970405275277, 2043, 1295, 625, 2),
	(27, 4089, 0.5502570068202104, 2044, 136, 1, 2),
	(27, 4090, -0.49969970405275277, 2044, 160, 471, 2),
	(27, 4091, 0.5502570068202104, 2045, 1264, 1, 2),
	(27, 4092, -0.49969970405275277, 2045, 1305, 1199, 2),
	(27, 4093, 0.5502570068202104, 2046, 1078, 1, 2),
	(27, 4094, -0.49969970405275277, 2046, 1096, 1143, 2),
	(27, 4095, 0.5502570068202104, 2047, 432, 1, 2),
	(27, 4096, -0.49969970405275277, 2047, 433, 387, 2),
	(27, 4097, 0.5502570068202104, 2048, 592, 1, 2),
	(27, 4098, -0.49969970405275277, 2048, 597, 359, 2),
	(27, 4099, 0.5502570068202104, 2049, 827, 1, 2),
	(27, 4100, -0.49969970405275277, 2049, 835, 1339, 2),
	(27, 4101, 0.5502570068202104, 2050, 528, 1, 2),
	(27, 4102, -0.49969970405275277, 2050, 531, 1269, 2),
	(27, 4103, 0.5502570068202104, 2051, 21, 1, 2),
	(27, 4104, -0.49969970405275277, 2051, 36, 1423, 2),
	(27, 4105, 0.5502570068202104, 2052, 878, 1, 2),
	(27, 4106, -0.49969970405275277, 2052, 889, 233, 2),
	(27, 4107, 0.5502570068202104, 2053, 1046, 1, 2),
	(27, 4108, -0.49969970405275277, 2053, 1092, 331, 2),
	(27, 4109, 0.5502570068202104, 2054, 102, 1, 2),
	(27, 4110, -0.49969970405275277, 2054, 104, 891, 2),
	(27, 4111, 0.5502570068202104, 2055, 785, 1, 2),
	(27, 4112, -0.49969970405275277, 2055, 797, 807, 2),
	(27, 4113, 0.5502570068202104, 2056, 1024, 1, 2),
	(27, 4114, -0.49969970405275277, 2056, 1032, 1451, 2),
	(27, 4115, 0.5502570068202104, 2057, 387, 1, 2),
	(27, 4116, -0.49969970405275277, 2057, 397, 919, 2),
	(27, 4117, 0.5502570068202104, 2058, 334, 1, 2),
	(27, 4118, -0.49969970405275277, 2058, 396, 765, 2),
	(27, 4119, 0.5502570068202104, 2059, 554, 1, 2),
	(27, 4120, -0.49969970405275277, 2059, 563, 821, 2),
	(27, 4121, 0.5502570068202104, 2060, 1255, 1, 2),
	(27, 4122, -0.49969970405275277, 2060, 1256, 1493, 2),
	(27, 4123, 0.5502570068202104, 2061, 562, 1, 2),
	(27, 4124, -0.49969970405275277, 2061, 570, 1171, 2),
	(27, 4125, 0.5502570068202104, 2062, 1348, 1, 2),
	(27, 4126, -0.49969970405275277, 2062, 1350, 51, 2),
	(27, 4127, 0.5502570068202104, 2063, 214, 1, 2),
	(27, 4128, -0.49969970405275277, 2063, 229, 275, 2),
	(27, 4129, 0.5502570068202104, 2064, 1170, 1, 2),
	(27, 4130, -0.49969970405275277, 2064, 1171, 639, 2),
	(27, 4131, 0.5502570068202104, 2065, 559, 1, 2),
	(27, 4132, -0.49969970405275277, 2065, 586, 149, 2),
	(27, 4133, 0.5502570068202104, 2066, 98, 1, 2),
	(27, 4134, -0.49969970405275277, 2066, 124, 751, 2),
	(27, 4135, 0.5502570068202104, 2067, 953, 1, 2),
	(27, 4136, -0.49969970405275277, 2067, 957, 513, 2),
	(27, 4137, 0.5502570068202104, 2068, 1259, 1, 2),
	(27, 4138, -0.49969970405275277, 2068, 1263, 933, 2),
	(27, 4139, 0.5502570068202104, 2069, 518, 1, 2),
	(27, 4140, -0.49969970405275277, 2069, 544, 387, 2),
	(27, 4141, 0.5502570068202104, 2070, 217, 1, 2),
	(27, 4142, -0.49969970405275277, 2070, 231, 821, 2),
	(27, 4143, 0.5502570068202104, 2071, 943, 1, 2),
	(27, 4144, -0.49969970405275277, 2071, 957, 905, 2),
	(27, 4145, 0.5502570068202104, 2072, 482, 1, 2),
	(27, 4146, -0.49969970405275277, 2072, 497, 527, 2),
	(27, 4147, 0.5502570068202104, 2073, 574, 1, 2),
	(27, 4148, -0.49969970405275277, 2073, 589, 933, 2),
	(27, 4149, 0.5502570068202104, 2074, 159, 1, 2),
	(27, 4150, -0.49969970405275277, 2074, 162, 1227, 2),
	(27, 4151, 0.5502570068202104, 2075, 325, 1, 2),
	(27, 4152, -0.49969970405275277, 2075, 328, 751, 2),
	(27, 4153, 0.5502570068202104, 2076, 740, 1, 2),
	(27, 4154, -0.49969970405275277, 2076, 771, 191, 2),
	(27, 4155, 0.5502570068202104, 2077, 455, 1, 2),
	(27, 4156, -0.49969970405275277, 2077, 458, 233, 2),
	(27, 4157, 0.5502570068202104, 2078, 1304, 1, 2),
	(27, 4158, -0.49969970405275277, 2078, 1326, 821, 2),
	(27, 4159, 0.5502570068202104, 2079, 283, 1, 2),
	(27, 4160, -0.49969970405275277, 2079, 291, 1031, 2),
	(27, 4161, 0.5502570068202104, 2080, 1147, 1, 2),
	(27, 4162, -0.49969970405275277, 2080, 1164, 513, 2),
	(27, 4163, 0.5502570068202104, 2081, 1010, 1, 2),
	(27, 4164, -0.49969970405275277, 2081, 1024, 1129, 2),
	(27, 4165, 0.5502570068202104, 2082, 131, 1, 2),
	(27, 4166, -0.49969970405275277, 2082, 152, 1353, 2),
	(27, 4167, 0.5502570068202104, 2083, 1202, 1, 2),
	(27, 4168, -0.49969970405275277, 2083, 1203, 1437, 2),
	(27, 4169, 0.5502570068202104, 2084, 1210, 1, 2),
	(27, 4170, -0.49969970405275277, 2084, 1213, 1129, 2),
	(27, 4171, 0.5502570068202104, 2085, 604, 1, 2),
	(27, 4172, -0.49969970405275277, 2085, 627, 37, 2),
	(27, 4173, 0.5502570068202104, 2086, 189, 1, 2),
	(27, 4174, -0.49969970405275277, 2086, 197, 1451, 2),
	(27, 4175, 0.5502570068202104, 2087, 1059, 1, 2),
	(27, 4176, -0.49969970405275277, 2087, 1081, 79, 2),
	(27, 4177, 0.5502570068202104, 2088, 138, 1, 2),
	(27, 4178, -0.49969970405275277, 2088, 150, 37, 2),
	(27, 4179, 0.5502570068202104, 2089, 956, 1, 2),
	(27, 4180, -0.49969970405275277, 2089, 968, 135, 2),
	(27, 4181, 0.5502570068202104, 2090, 132, 1, 2),
	(27, 4182, -0.49969970405275277, 2090, 155, 1227, 2),
	(27, 4183, 0.5502570068202104, 2091, 834, 1, 2),
	(27, 4184, -0.49969970405275277, 2091, 849, 65, 2),
	(27, 4185, 0.5502570068202104, 2092, 236, 1, 2),
	(27, 4186, -0.49969970405275277, 2092, 274, 1157, 2),
	(27, 4187, 0.5502570068202104, 2093, 1059, 1, 2),
	(27, 4188, -0.49969970405275277, 2093, 1082, 1269, 2),
	(27, 4189, 0.5502570068202104, 2094, 609, 1, 2),
	(27, 4190, -0.49969970405275277, 2094, 612, 709, 2),
	(27, 4191, 0.5502570068202104, 2095, 917, 1, 2),
	(27, 4192, -0.49969970405275277, 2095, 932, 303, 2),
	(27, 4193, 0.5502570068202104, 2096, 1003, 1, 2),
	(27, 4194, -0.49969970405275277, 2096, 1011, 989, 2),
	(27, 4195, 0.5502570068202104, 2097, 359, 1, 2),
	(27, 4196, -0.49969970405275277, 2097, 366, 317, 2),
	(27, 4197, 0.5502570068202104, 2098, 1289, 1, 2),
	(27, 4198, -0.49969970405275277, 2098, 1301, 1003, 2),
	(27, 4199, 0.5502570068202104, 2099, 27, 1, 2),
	(27, 4200, -0.49969970405275277, 2099, 42, 219, 2),
	(27, 4201, 0.5502570068202104, 2100, 801, 1, 2),
	(27, 4202, -0.49969970405275277, 2100, 804, 275, 2),
	(27, 4203, 0.5502570068202104, 2101, 529, 1, 2),
	(27, 4204, -0.49969970405275277, 2101, 543, 1493, 2),
	(27, 4205, 0.5502570068202104, 2102, 1431, 1, 2),
	(27, 4206, -0.49969970405275277, 2102, 1441, 891, 2),
	(27, 4207, 0.5502570068202104, 2103, 158, 1, 2),
	(27, 4208, -0.49969970405275277, 2103, 192, 569, 2),
	(27, 4209, 0.5502570068202104, 2104, 1119, 1, 2),
	(27, 4210, -0.49969970405275277, 2104, 1122, 723, 2),
	(27, 4211, 0.5502570068202104, 2105, 198, 1, 2),
	(27, 4212, -0.49969970405275277, 2105, 202, 1045, 2),
	(27, 4213, 0.5502570068202104, 2106, 928, 1, 2),
	(27, 4214, -0.49969970405275277, 2106, 931, 1437, 2),
	(27, 4215, 0.5502570068202104, 2107, 1441, 1, 2),
	(27, 4216, -0.49969970405275277, 2107, 1471, 1227, 2),
	(27, 4217, 0.5502570068202104, 2108, 881, 1, 2),
	(27, 4218, -0.49969970405275277, 2108, 882, 765, 2),
	(27, 4219, 0.5502570068202104, 2109, 147, 1, 2),
	(27, 4220, -0.49969970405275277, 2109, 163, 345, 2),
	(27, 4221, 0.5502570068202104, 2110, 539, 1, 2),
	(27, 4222, -0.49969970405275277, 2110, 571, 667, 2),
	(27, 4223, 0.5502570068202104, 2111, 365, 1, 2),
	(27, 4224, -0.49969970405275277, 2111, 369, 1269, 2),
	(27, 4225, 0.5502570068202104, 2112, 738, 1, 2),
	(27, 4226, -0.49969970405275277, 2112, 745, 695, 2),
	(27, 4227, 0.5502570068202104, 2113, 1020, 1, 2),
	(27, 4228, -0.49969970405275277, 2113, 1034, 1437, 2),
	(27, 4229, 0.5502570068202104, 2114, 1069, 1, 2),
	(27, 4230, -0.49969970405275277, 2114, 1107, 1143, 2),
	(27, 4231, 0.5502570068202104, 2115, 979, 1, 2),
	(27, 4232, -0.49969970405275277, 2115, 994, 947, 2),
	(27, 4233, 0.5502570068202104, 2116, 107, 1, 2),
	(27, 4234, -0.49969970405275277, 2116, 128, 373, 2),
	(27, 4235, 0.5502570068202104, 2117, 629, 1, 2),
	(27, 4236, -0.49969970405275277, 2117, 636, 1339, 2),
	(27, 4237, 0.5502570068202104, 2118, 338, 1, 2),
	(27, 4238, -0.49969970405275277, 2118, 344, 1255, 2),
	(27, 4239, 0.5502570068202104, 2119, 450, 1, 2),
	(27, 4240, -0.49969970405275277, 2119, 462, 1031, 2),
	(27, 4241, 0.5502570068202104, 2120, 1266, 1, 2),
	(27, 4242, -0.49969970405275277, 2120, 1289, 1115, 2),
	(27, 4243, 0.5502570068202104, 2121, 256, 1, 2),
	(27, 4244, -0.49969970405275277, 2121, 261, 1017, 2),
	(27, 4245, 0.5502570068202104, 2122, 754, 1, 2),
	(27, 4246, -0.49969970405275277, 2122, 775, 989, 2),
	(27, 4247, 0.5502570068202104, 2123, 868, 1, 2),
	(27, 4248, -0.49969970405275277, 2123, 872, 1451, 2),
	(27, 4249, 0.5502570068202104, 2124, 148, 1, 2),
	(27, 4250, -0.49969970405275277, 2124, 161, 65, 2),
	(27, 4251, 0.5502570068202104, 2125, 1008, 1, 2),
	(27, 4252, -0.49969970405275277, 2125, 1009, 261, 2);
INSERT INTO perceptron.updates VALUES
	(27, 4253, 0.5502570068202104, 2126, 1069, 1, 2),
	(27, 4254, -0.49969970405275277, 2126, 1072, 65, 2),
	(27, 4255, 0.5502570068202104, 2127, 1027, 1, 2),
	(27, 4256, -0.49969970405275277, 2127, 1039, 849, 2),
	(27, 4257, 0.5502570068202104, 2128, 1070, 1, 2),
	(27, 4258, -0.49969970405275277, 2128, 1073, 191, 2),
	(27, 4259, 0.5502570068202104, 2129, 774, 1, 2),
	(27, 4260, -0.49969970405275277, 2129, 776, 79, 2),
	(27, 4261, 0.5502570068202104, 2130, 1243, 1, 2),
	(27, 4262, -0.49969970405275277, 2130, 1247, 751, 2),
	(27, 4263, 0.5502570068202104, 2131, 1015, 1, 2),
	(27, 4264, -0.49969970405275277, 2131, 1033, 205, 2),
	(27, 4265, 0.5502570068202104, 2132, 29, 1, 2),
	(27, 4266, -0.49969970405275277, 2132, 39, 1213, 2),
	(27, 4267, 0.5502570068202104, 2133, 978, 1, 2),
	(27, 4268, -0.49969970405275277, 2133, 1024, 667, 2),
	(27, 4269, 0.5502570068202104, 2134, 357, 1, 2),
	(27, 4270, -0.49969970405275277, 2134, 365, 1157, 2),
	(27, 4271, 0.5502570068202104, 2135, 1477, 1, 2),
	(27, 4272, -0.49969970405275277, 2135, 1490, 1297, 2),
	(27, 4273, 0.5502570068202104, 2136, 1274, 1, 2),
	(27, 4274, -0.49969970405275277, 2136, 1281, 639, 2),
	(27, 4275, 0.5502570068202104, 2137, 773, 1, 2),
	(27, 4276, -0.49969970405275277, 2137, 783, 1087, 2),
	(27, 4277, 0.5502570068202104, 2138, 190, 1, 2),
	(27, 4278, -0.49969970405275277, 2138, 200, 1465, 2),
	(27, 4279, 0.5502570068202104, 2139, 424, 1, 2),
	(27, 4280, -0.49969970405275277, 2139, 433, 1227, 2),
	(27, 4281, 0.5502570068202104, 2140, 258, 1, 2),
	(27, 4282, -0.49969970405275277, 2140, 262, 219, 2),
	(27, 4283, 0.5502570068202104, 2141, 478, 1, 2),
	(27, 4284, -0.49969970405275277, 2141, 482, 9, 2),
	(27, 4285, 0.5502570068202104, 2142, 1007, 1, 2),
	(27, 4286, -0.49969970405275277, 2142, 1018, 23, 2),
	(27, 4287, 0.5502570068202104, 2143, 1482, 1, 2),
	(27, 4288, -0.49969970405275277, 2144, 10, 401, 2),
	(27, 4289, 0.5502570068202104, 2144, 78, 1, 2),
	(27, 4290, -0.49969970405275277, 2144, 85, 205, 2),
	(27, 4291, 0.5502570068202104, 2145, 1449, 1, 2),
	(27, 4292, -0.49969970405275277, 2145, 1482, 37, 2),
	(27, 4293, 0.5502570068202104, 2146, 940, 1, 2),
	(27, 4294, -0.49969970405275277, 2146, 970, 23, 2),
	(27, 4295, 0.5502570068202104, 2147, 1208, 1, 2),
	(27, 4296, -0.49969970405275277, 2147, 1216, 401, 2),
	(27, 4297, 0.5502570068202104, 2148, 644, 1, 2),
	(27, 4298, -0.49969970405275277, 2148, 665, 135, 2),
	(27, 4299, 0.5502570068202104, 2149, 1037, 1, 2),
	(27, 4300, -0.49969970405275277, 2149, 1058, 1115, 2),
	(27, 4301, 0.5502570068202104, 2150, 691, 1, 2),
	(27, 4302, -0.49969970405275277, 2150, 698, 149, 2),
	(27, 4303, 0.5502570068202104, 2151, 782, 1, 2),
	(27, 4304, -0.49969970405275277, 2151, 806, 1311, 2),
	(27, 4305, 0.5502570068202104, 2152, 1346, 1, 2),
	(27, 4306, -0.49969970405275277, 2152, 1351, 1269, 2),
	(27, 4307, 0.5502570068202104, 2153, 200, 1, 2),
	(27, 4308, -0.49969970405275277, 2153, 214, 1129, 2),
	(27, 4309, 0.5502570068202104, 2154, 1378, 1, 2),
	(27, 4310, -0.49969970405275277, 2154, 1386, 1283, 2),
	(27, 4311, 0.5502570068202104, 2155, 152, 1, 2),
	(27, 4312, -0.49969970405275277, 2155, 161, 625, 2),
	(27, 4313, 0.5502570068202104, 2156, 536, 1, 2),
	(27, 4314, -0.49969970405275277, 2156, 537, 1325, 2),
	(27, 4315, 0.5502570068202104, 2157, 1250, 1, 2),
	(27, 4316, -0.49969970405275277, 2157, 1265, 387, 2),
	(27, 4317, 0.5502570068202104, 2158, 286, 1, 2),
	(27, 4318, -0.49969970405275277, 2158, 314, 975, 2),
	(27, 4319, 0.5502570068202104, 2159, 119, 1, 2),
	(27, 4320, -0.49969970405275277, 2159, 123, 989, 2),
	(27, 4321, 0.5502570068202104, 2160, 250, 1, 2),
	(27, 4322, -0.49969970405275277, 2160, 286, 1283, 2),
	(27, 4323, 0.5502570068202104, 2161, 462, 1, 2),
	(27, 4324, -0.49969970405275277, 2161, 475, 1185, 2),
	(27, 4325, 0.5502570068202104, 2162, 587, 1, 2),
	(27, 4326, -0.49969970405275277, 2162, 617, 779, 2),
	(27, 4327, 0.5502570068202104, 2163, 490, 1, 2),
	(27, 4328, -0.49969970405275277, 2163, 524, 163, 2),
	(27, 4329, 0.5502570068202104, 2164, 1346, 1, 2),
	(27, 4330, -0.49969970405275277, 2164, 1349, 303, 2),
	(27, 4331, 0.5502570068202104, 2165, 825, 1, 2),
	(27, 4332, -0.49969970405275277, 2165, 837, 359, 2),
	(27, 4333, 0.5502570068202104, 2166, 1196, 1, 2),
	(27, 4334, -0.49969970405275277, 2166, 1208, 359, 2),
	(27, 4335, 0.5502570068202104, 2167, 371, 1, 2),
	(27, 4336, -0.49969970405275277, 2167, 418, 597, 2),
	(27, 4337, 0.5502570068202104, 2168, 171, 1, 2),
	(27, 4338, -0.49969970405275277, 2168, 187, 1227, 2),
	(27, 4339, 0.5502570068202104, 2169, 1212, 1, 2),
	(27, 4340, -0.49969970405275277, 2169, 1227, 863, 2),
	(27, 4341, 0.5502570068202104, 2170, 876, 1, 2),
	(27, 4342, -0.49969970405275277, 2170, 885, 751, 2),
	(27, 4343, 0.5502570068202104, 2171, 64, 1, 2),
	(27, 4344, -0.49969970405275277, 2171, 69, 1087, 2),
	(27, 4345, 0.5502570068202104, 2172, 1189, 1, 2),
	(27, 4346, -0.49969970405275277, 2172, 1252, 163, 2),
	(27, 4347, 0.5502570068202104, 2173, 140, 1, 2),
	(27, 4348, -0.49969970405275277, 2173, 143, 723, 2),
	(27, 4349, 0.5502570068202104, 2174, 98, 1, 2),
	(27, 4350, -0.49969970405275277, 2174, 136, 863, 2),
	(27, 4351, 0.5502570068202104, 2175, 923, 1, 2),
	(27, 4352, -0.49969970405275277, 2175, 941, 471, 2),
	(27, 4353, 0.5502570068202104, 2176, 837, 1, 2),
	(27, 4354, -0.49969970405275277, 2176, 850, 681, 2),
	(27, 4355, 0.5502570068202104, 2177, 1057, 1, 2),
	(27, 4356, -0.49969970405275277, 2177, 1077, 1367, 2),
	(27, 4357, 0.5502570068202104, 2178, 869, 1, 2),
	(27, 4358, -0.49969970405275277, 2178, 883, 1409, 2),
	(27, 4359, 0.5502570068202104, 2179, 35, 1, 2),
	(27, 4360, -0.49969970405275277, 2179, 57, 821, 2),
	(27, 4361, 0.5502570068202104, 2180, 967, 1, 2),
	(27, 4362, -0.49969970405275277, 2180, 986, 975, 2),
	(27, 4363, 0.5502570068202104, 2181, 277, 1, 2),
	(27, 4364, -0.49969970405275277, 2181, 284, 1367, 2),
	(27, 4365, 0.5502570068202104, 2182, 570, 1, 2),
	(27, 4366, -0.49969970405275277, 2182, 574, 989, 2),
	(27, 4367, 0.5502570068202104, 2183, 1341, 1, 2),
	(27, 4368, -0.49969970405275277, 2183, 1364, 1311, 2),
	(27, 4369, 0.5502570068202104, 2184, 1484, 1, 2),
	(27, 4370, -0.49969970405275277, 2184, 1485, 1465, 2),
	(27, 4371, 0.5502570068202104, 2185, 538, 1, 2),
	(27, 4372, -0.49969970405275277, 2185, 541, 919, 2),
	(27, 4373, 0.5502570068202104, 2186, 1182, 1, 2),
	(27, 4374, -0.49969970405275277, 2186, 1186, 1115, 2),
	(27, 4375, 0.5502570068202104, 2187, 1054, 1, 2),
	(27, 4376, -0.49969970405275277, 2187, 1060, 695, 2),
	(27, 4377, 0.5502570068202104, 2188, 623, 1, 2),
	(27, 4378, -0.49969970405275277, 2188, 627, 961, 2),
	(27, 4379, 0.5502570068202104, 2189, 520, 1, 2),
	(27, 4380, -0.49969970405275277, 2189, 537, 961, 2),
	(27, 4381, 0.5502570068202104, 2190, 338, 1, 2),
	(27, 4382, -0.49969970405275277, 2190, 344, 639, 2),
	(27, 4383, 0.5502570068202104, 2191, 445, 1, 2),
	(27, 4384, -0.49969970405275277, 2191, 452, 1437, 2),
	(27, 4385, 0.5502570068202104, 2192, 848, 1, 2),
	(27, 4386, -0.49969970405275277, 2192, 852, 1297, 2),
	(27, 4387, 0.5502570068202104, 2193, 1273, 1, 2),
	(27, 4388, -0.49969970405275277, 2193, 1294, 891, 2),
	(27, 4389, 0.5502570068202104, 2194, 484, 1, 2),
	(27, 4390, -0.49969970405275277, 2194, 506, 961, 2),
	(27, 4391, 0.5502570068202104, 2195, 670, 1, 2),
	(27, 4392, -0.49969970405275277, 2195, 677, 345, 2),
	(27, 4393, 0.5502570068202104, 2196, 1078, 1, 2),
	(27, 4394, -0.49969970405275277, 2196, 1110, 149, 2),
	(27, 4395, 0.5502570068202104, 2197, 154, 1, 2),
	(27, 4396, -0.49969970405275277, 2197, 156, 107, 2),
	(27, 4397, 0.5502570068202104, 2198, 1406, 1, 2),
	(27, 4398, -0.49969970405275277, 2198, 1417, 499, 2),
	(27, 4399, 0.5502570068202104, 2199, 728, 1, 2),
	(27, 4400, -0.49969970405275277, 2199, 738, 415, 2),
	(27, 4401, 0.5502570068202104, 2200, 1032, 1, 2),
	(27, 4402, -0.49969970405275277, 2200, 1033, 289, 2),
	(27, 4403, 0.5502570068202104, 2201, 326, 1, 2),
	(27, 4404, -0.49969970405275277, 2201, 336, 9, 2),
	(27, 4405, 0.5502570068202104, 2202, 1145, 1, 2),
	(27, 4406, -0.49969970405275277, 2202, 1154, 1017, 2),
	(27, 4407, 0.5502570068202104, 2203, 1064, 1, 2),
	(27, 4408, -0.49969970405275277, 2203, 1070, 205, 2),
	(27, 4409, 0.5502570068202104, 2204, 1051, 1, 2),
	(27, 4410, -0.49969970405275277, 2204, 1084, 905, 2),
	(27, 4411, 0.5502570068202104, 2205, 214, 1, 2),
	(27, 4412, -0.49969970405275277, 2205, 221, 737, 2),
	(27, 4413, 0.5502570068202104, 2206, 324, 1, 2),
	(27, 4414, -0.49969970405275277, 2206, 405, 807, 2),
	(27, 4415, 0.5502570068202104, 2207, 512, 1, 2),
	(27, 4416, -0.49969970405275277, 2207, 515, 527, 2),
	(27, 4417, 0.5502570068202104, 2208, 235, 1, 2),
	(27, 4418, -0.49969970405275277, 2208, 239, 569, 2),
	(27, 4419, 0.5502570068202104, 2209, 1189, 1, 2),
	(27, 4420, -0.49969970405275277, 2209, 1198, 1227, 2),
	(27, 4421, 0.5502570068202104, 2210, 1046, 1, 2),
	(27, 4422, -0.49969970405275277, 2210, 1056, 1493, 2),
	(27, 4423, 0.5502570068202104, 2211, 847, 1, 2),
	(27, 4424, -0.49969970405275277, 2211, 850, 1171, 2),
	(27, 4425, 0.5502570068202104, 2212, 1136, 1, 2),
	(27, 4426, -0.49969970405275277, 2212, 1139, 1283, 2),
	(27, 4427, 0.5502570068202104, 2213, 1026, 1, 2),
	(27, 4428, -0.49969970405275277, 2213, 1038, 1045, 2),
	(27, 4429, 0.5502570068202104, 2214, 654, 1, 2),
	(27, 4430, -0.49969970405275277, 2214, 686, 1381, 2),
	(27, 4431, 0.5502570068202104, 2215, 875, 1, 2),
	(27, 4432, -0.49969970405275277, 2215, 891, 1227, 2),
	(27, 4433, 0.5502570068202104, 2216, 576, 1, 2),
	(27, 4434, -0.49969970405275277, 2216, 585, 1143, 2),
	(27, 4435, 0.5502570068202104, 2217, 409, 1, 2),
	(27, 4436, -0.49969970405275277, 2217, 421, 219, 2),
	(27, 4437, 0.5502570068202104, 2218, 779, 1, 2),
	(27, 4438, -0.49969970405275277, 2218, 840, 1283, 2),
	(27, 4439, 0.5502570068202104, 2219, 684, 1, 2),
	(27, 4440, -0.49969970405275277, 2219, 702, 289, 2),
	(27, 4441, 0.5502570068202104, 2220, 1212, 1, 2),
	(27, 4442, -0.49969970405275277, 2220, 1240, 1129, 2),
	(27, 4443, 0.5502570068202104, 2221, 1132, 1, 2),
	(27, 4444, -0.49969970405275277, 2221, 1136, 1311, 2),
	(27, 4445, 0.5502570068202104, 2222, 590, 1, 2),
	(27, 4446, -0.49969970405275277, 2222, 597, 947, 2),
	(27, 4447, 0.5502570068202104, 2223, 313, 1, 2),
	(27, 4448, -0.49969970405275277, 2223, 316, 1269, 2),
	(27, 4449, 0.5502570068202104, 2224, 1268, 1, 2),
	(27, 4450, -0.49969970405275277, 2224, 1275, 219, 2),
	(27, 4451, 0.5502570068202104, 2225, 1341, 1, 2),
	(27, 4452, -0.49969970405275277, 2225, 1345, 793, 2),
	(27, 4453, 0.5502570068202104, 2226, 1372, 1, 2),
	(27, 4454, -0.49969970405275277, 2226, 1412, 1381, 2),
	(27, 4455, 0.5502570068202104, 2227, 436, 1, 2),
	(27, 4456, -0.49969970405275277, 2227, 484, 555, 2),
	(27, 4457, 0.5502570068202104, 2228, 1079, 1, 2),
	(27, 4458, -0.49969970405275277, 2228, 1105, 205, 2),
	(27, 4459, 0.5502570068202104, 2229, 1300, 1, 2),
	(27, 4460, -0.49969970405275277, 2229, 1303, 9, 2),
	(27, 4461, 0.5502570068202104, 2230, 222, 1, 2),
	(27, 4462, -0.49969970405275277, 2230, 231, 1311, 2),
	(27, 4463, 0.5502570068202104, 2231, 1393, 1, 2),
	(27, 4464, -0.49969970405275277, 2231, 1396, 779, 2),
	(27, 4465, 0.5502570068202104, 2232, 966, 1, 2),
	(27, 4466, -0.49969970405275277, 2232, 982, 597, 2),
	(27, 4467, 0.5502570068202104, 2233, 470, 1, 2),
	(27, 4468, -0.49969970405275277, 2233, 485, 1185, 2),
	(27, 4469, 0.5502570068202104, 2234, 483, 1, 2),
	(27, 4470, -0.49969970405275277, 2234, 490, 933, 2),
	(27, 4471, 0.5502570068202104, 2235, 1288, 1, 2),
	(27, 4472, -0.49969970405275277, 2235, 1311, 1241, 2),
	(27, 4473, 0.5502570068202104, 2236, 427, 1, 2),
	(27, 4474, -0.49969970405275277, 2236, 440, 667, 2),
	(27, 4475, 0.5502570068202104, 2237, 712, 1, 2),
	(27, 4476, -0.49969970405275277, 2237, 713, 1437, 2),
	(27, 4477, 0.5502570068202104, 2238, 1331, 1, 2),
	(27, 4478, -0.49969970405275277, 2238, 1341, 1157, 2),
	(27, 4479, 0.5502570068202104, 2239, 838, 1, 2),
	(27, 4480, -0.49969970405275277, 2239, 847, 23, 2),
	(27, 4481, 0.5502570068202104, 2240, 392, 1, 2),
	(27, 4482, -0.49969970405275277, 2240, 426, 443, 2),
	(27, 4483, 0.5502570068202104, 2241, 986, 1, 2),
	(27, 4484, -0.49969970405275277, 2241, 1002, 1395, 2),
	(27, 4485, 0.5502570068202104, 2242, 13, 1, 2),
	(27, 4486, -0.49969970405275277, 2242, 59, 569, 2),
	(27, 4487, 0.5502570068202104, 2243, 693, 1, 2),
	(27, 4488, -0.49969970405275277, 2243, 703, 457, 2),
	(27, 4489, 0.5502570068202104, 2244, 24, 1, 2),
	(27, 4490, -0.49969970405275277, 2244, 30, 1269, 2),
	(27, 4491, 0.5502570068202104, 2245, 107, 1, 2),
	(27, 4492, -0.49969970405275277, 2245, 111, 1493, 2),
	(27, 4493, 0.5502570068202104, 2246, 356, 1, 2),
	(27, 4494, -0.49969970405275277, 2246, 388, 1199, 2),
	(27, 4495, 0.5502570068202104, 2247, 1398, 1, 2),
	(27, 4496, -0.49969970405275277, 2247, 1399, 275, 2),
	(27, 4497, 0.5502570068202104, 2248, 1001, 1, 2),
	(27, 4498, -0.49969970405275277, 2248, 1029, 1227, 2),
	(27, 4499, 0.5502570068202104, 2249, 1309, 1, 2),
	(27, 4500, -0.49969970405275277, 2249, 1313, 163, 2),
	(27, 4501, 0.5502570068202104, 2250, 37, 1, 2),
	(27, 4502, -0.49969970405275277, 2250, 44, 1283, 2),
	(27, 4503, 0.5502570068202104, 2251, 1153, 1, 2),
	(27, 4504, -0.49969970405275277, 2251, 1210, 849, 2),
	(27, 4505, 0.5502570068202104, 2252, 326, 1, 2),
	(27, 4506, -0.49969970405275277, 2252, 342, 807, 2),
	(27, 4507, 0.5502570068202104, 2253, 623, 1, 2),
	(27, 4508, -0.49969970405275277, 2253, 635, 485, 2),
	(27, 4509, 0.5502570068202104, 2254, 97, 1, 2),
	(27, 4510, -0.49969970405275277, 2254, 98, 1283, 2),
	(27, 4511, 0.5502570068202104, 2255, 1097, 1, 2),
	(27, 4512, -0.49969970405275277, 2255, 1103, 1017, 2),
	(27, 4513, 0.5502570068202104, 2256, 1315, 1, 2),
	(27, 4514, -0.49969970405275277, 2256, 1322, 387, 2),
	(27, 4515, 0.5502570068202104, 2257, 759, 1, 2),
	(27, 4516, -0.49969970405275277, 2257, 771, 331, 2),
	(27, 4517, 0.5502570068202104, 2258, 1376, 1, 2),
	(27, 4518, -0.49969970405275277, 2258, 1391, 359, 2),
	(27, 4519, 0.5502570068202104, 2259, 1088, 1, 2),
	(27, 4520, -0.49969970405275277, 2259, 1094, 401, 2),
	(27, 4521, 0.5502570068202104, 2260, 1166, 1, 2),
	(27, 4522, -0.49969970405275277, 2260, 1183, 1213, 2),
	(27, 4523, 0.5502570068202104, 2261, 511, 1, 2),
	(27, 4524, -0.49969970405275277, 2261, 513, 569, 2),
	(27, 4525, 0.5502570068202104, 2262, 1394, 1, 2),
	(27, 4526, -0.49969970405275277, 2262, 1407, 1437, 2),
	(27, 4527, 0.5502570068202104, 2263, 285, 1, 2),
	(27, 4528, -0.49969970405275277, 2263, 289, 9, 2),
	(27, 4529, 0.5502570068202104, 2264, 720, 1, 2),
	(27, 4530, -0.49969970405275277, 2264, 749, 317, 2),
	(27, 4531, 0.5502570068202104, 2265, 107, 1, 2),
	(27, 4532, -0.49969970405275277, 2265, 133, 541, 2),
	(27, 4533, 0.5502570068202104, 2266, 76, 1, 2),
	(27, 4534, -0.49969970405275277, 2266, 101, 499, 2),
	(27, 4535, 0.5502570068202104, 2267, 597, 1, 2),
	(27, 4536, -0.49969970405275277, 2267, 599, 1409, 2),
	(27, 4537, 0.5502570068202104, 2268, 90, 1, 2),
	(27, 4538, -0.49969970405275277, 2268, 93, 163, 2),
	(27, 4539, 0.5502570068202104, 2269, 708, 1, 2),
	(27, 4540, -0.49969970405275277, 2269, 715, 359, 2),
	(27, 4541, 0.5502570068202104, 2270, 908, 1, 2),
	(27, 4542, -0.49969970405275277, 2270, 917, 457, 2),
	(27, 4543, 0.5502570068202104, 2271, 218, 1, 2),
	(27, 4544, -0.49969970405275277, 2271, 220, 1045, 2),
	(27, 4545, 0.5502570068202104, 2272, 1031, 1, 2),
	(27, 4546, -0.49969970405275277, 2272, 1032, 107, 2),
	(27, 4547, 0.5502570068202104, 2273, 433, 1, 2),
	(27, 4548, -0.49969970405275277, 2273, 453, 793, 2),
	(27, 4549, 0.5502570068202104, 2274, 1442, 1, 2),
	(27, 4550, -0.49969970405275277, 2274, 1452, 807, 2),
	(27, 4551, 0.5502570068202104, 2275, 591, 1, 2),
	(27, 4552, -0.49969970405275277, 2275, 593, 681, 2),
	(27, 4553, 0.5502570068202104, 2276, 741, 1, 2),
	(27, 4554, -0.49969970405275277, 2276, 750, 1101, 2),
	(27, 4555, 0.5502570068202104, 2277, 399, 1, 2),
	(27, 4556, -0.49969970405275277, 2277, 405, 191, 2),
	(27, 4557, 0.5502570068202104, 2278, 201, 1, 2),
	(27, 4558, -0.49969970405275277, 2278, 208, 1283, 2),
	(27, 4559, 0.5502570068202104, 2279, 22, 1, 2),
	(27, 4560, -0.49969970405275277, 2279, 35, 1157, 2),
	(27, 4561, 0.5502570068202104, 2280, 73, 1, 2),
	(27, 4562, -0.49969970405275277, 2280, 79, 765, 2),
	(27, 4563, 0.5502570068202104, 2281, 510, 1, 2),
	(27, 4564, -0.49969970405275277, 2281, 512, 751, 2),
	(27, 4565, 0.5502570068202104, 2282, 1108, 1, 2),
	(27, 4566, -0.49969970405275277, 2282, 1114, 121, 2),
	(27, 4567, 0.5502570068202104, 2283, 630, 1, 2),
	(27, 4568, -0.49969970405275277, 2283, 633, 471, 2),
	(27, 4569, 0.5502570068202104, 2284, 46, 1, 2),
	(27, 4570, -0.49969970405275277, 2284, 52, 1339, 2),
	(27, 4571, 0.5502570068202104, 2285, 87, 1, 2),
	(27, 4572, -0.49969970405275277, 2285, 96, 1129, 2),
	(27, 4573, 0.5502570068202104, 2286, 1495, 1, 2),
	(27, 4574, -0.49969970405275277, 2287, 13, 317, 2),
	(27, 4575, 0.5502570068202104, 2287, 16, 1, 2),
	(27, 4576, -0.49969970405275277, 2287, 41, 1157, 2),
	(27, 4577, 0.5502570068202104, 2288, 1008, 1, 2),
	(27, 4578, -0.49969970405275277, 2288, 1019, 961, 2),
	(27, 4579, 0.5502570068202104, 2289, 279, 1, 2),
	(27, 4580, -0.49969970405275277, 2289, 309, 499, 2),
	(27, 4581, 0.5502570068202104, 2290, 518, 1, 2),
	(27, 4582, -0.49969970405275277, 2290, 530, 583, 2),
	(27, 4583, 0.5502570068202104, 2291, 860, 1, 2),
	(27, 4584, -0.49969970405275277, 2291, 888, 429, 2),
	(27, 4585, 0.5502570068202104, 2292, 1309, 1, 2),
	(27, 4586, -0.49969970405275277, 2292, 1334, 695, 2),
	(27, 4587, 0.5502570068202104, 2293, 1471, 1, 2),
	(27, 4588, -0.49969970405275277, 2293, 1493, 23, 2),
	(27, 4589, 0.5502570068202104, 2294, 812, 1, 2),
	(27, 4590, -0.49969970405275277, 2294, 840, 37, 2),
	(27, 4591, 0.5502570068202104, 2295, 224, 1, 2),
	(27, 4592, -0.49969970405275277, 2295, 229, 345, 2),
	(27, 4593, 0.5502570068202104, 2296, 831, 1, 2),
	(27, 4594, -0.49969970405275277, 2296, 833, 415, 2),
	(27, 4595, 0.5502570068202104, 2297, 215, 1, 2),
	(27, 4596, -0.49969970405275277, 2297, 228, 23, 2),
	(27, 4597, 0.5502570068202104, 2298, 977, 1, 2),
	(27, 4598, -0.49969970405275277, 2298, 1010, 653, 2),
	(27, 4599, 0.5502570068202104, 2299, 985, 1, 2),
	(27, 4600, -0.49969970405275277, 2299, 1021, 401, 2),
	(27, 4601, 0.5502570068202104, 2300, 918, 1, 2),
	(27, 4602, -0.49969970405275277, 2300, 925, 51, 2),
	(27, 4603, 0.5502570068202104, 2301, 1183, 1, 2),
	(27, 4604, -0.49969970405275277, 2301, 1195, 527, 2),
	(27, 4605, 0.5502570068202104, 2302, 788, 1, 2),
	(27, 4606, -0.49969970405275277, 2302, 807, 359, 2),
	(27, 4607, 0.5502570068202104, 2303, 766, 1, 2),
	(27, 4608, -0.49969970405275277, 2303, 775, 1451, 2),
	(27, 4609, 0.5502570068202104, 2304, 870, 1, 2),
	(27, 4610, -0.49969970405275277, 2304, 871, 835, 2),
	(27, 4611, 0.5502570068202104, 2305, 148, 1, 2),
	(27, 4612, -0.49969970405275277, 2305, 164, 877, 2),
	(27, 4613, 0.5502570068202104, 2306, 1059, 1, 2),
	(27, 4614, -0.49969970405275277, 2306, 1073, 723, 2),
	(27, 4615, 0.5502570068202104, 2307, 1297, 1, 2),
	(27, 4616, -0.49969970405275277, 2307, 1373, 1423, 2),
	(27, 4617, 0.5502570068202104, 2308, 1092, 1, 2),
	(27, 4618, -0.49969970405275277, 2308, 1097, 1409, 2),
	(27, 4619, 0.5502570068202104, 2309, 1496, 1, 2),
	(27, 4620, -0.49969970405275277, 2310, 2, 527, 2),
	(27, 4621, 0.5502570068202104, 2310, 1048, 1, 2),
	(27, 4622, -0.49969970405275277, 2310, 1069, 415, 2),
	(27, 4623, 0.5502570068202104, 2311, 1022, 1, 2),
	(27, 4624, -0.49969970405275277, 2311, 1027, 443, 2),
	(27, 4625, 0.5502570068202104, 2312, 503, 1, 2),
	(27, 4626, -0.49969970405275277, 2312, 508, 317, 2),
	(27, 4627, 0.5502570068202104, 2313, 815, 1, 2),
	(27, 4628, -0.49969970405275277, 2313, 817, 331, 2),
	(27, 4629, 0.5502570068202104, 2314, 1037, 1, 2),
	(27, 4630, -0.49969970405275277, 2314, 1038, 723, 2),
	(27, 4631, 0.5502570068202104, 2315, 874, 1, 2),
	(27, 4632, -0.49969970405275277, 2315, 875, 149, 2),
	(27, 4633, 0.5502570068202104, 2316, 983, 1, 2),
	(27, 4634, -0.49969970405275277, 2316, 989, 555, 2),
	(27, 4635, 0.5502570068202104, 2317, 166, 1, 2),
	(27, 4636, -0.49969970405275277, 2317, 177, 1367, 2),
	(27, 4637, 0.5502570068202104, 2318, 1212, 1, 2),
	(27, 4638, -0.49969970405275277, 2318, 1217, 779, 2),
	(27, 4639, 0.5502570068202104, 2319, 289, 1, 2),
	(27, 4640, -0.49969970405275277, 2319, 309, 499, 2),
	(27, 4641, 0.5502570068202104, 2320, 1492, 1, 2),
	(27, 4642, -0.49969970405275277, 2321, 3, 429, 2),
	(27, 4643, 0.5502570068202104, 2321, 531, 1, 2),
	(27, 4644, -0.49969970405275277, 2321, 534, 149, 2),
	(27, 4645, 0.5502570068202104, 2322, 201, 1, 2),
	(27, 4646, -0.49969970405275277, 2322, 204, 387, 2),
	(27, 4647, 0.5502570068202104, 2323, 615, 1, 2),
	(27, 4648, -0.49969970405275277, 2323, 633, 1171, 2),
	(27, 4649, 0.5502570068202104, 2324, 754, 1, 2),
	(27, 4650, -0.49969970405275277, 2324, 793, 513, 2),
	(27, 4651, 0.5502570068202104, 2325, 912, 1, 2),
	(27, 4652, -0.49969970405275277, 2325, 919, 317, 2),
	(27, 4653, 0.5502570068202104, 2326, 350, 1, 2),
	(27, 4654, -0.49969970405275277, 2326, 352, 1451, 2),
	(27, 4655, 0.5502570068202104, 2327, 747, 1, 2),
	(27, 4656, -0.49969970405275277, 2327, 776, 289, 2),
	(27, 4657, 0.5502570068202104, 2328, 726, 1, 2),
	(27, 4658, -0.49969970405275277, 2328, 731, 443, 2),
	(27, 4659, 0.5502570068202104, 2329, 349, 1, 2),
	(27, 4660, -0.49969970405275277, 2329, 388, 37, 2),
	(27, 4661, 0.5502570068202104, 2330, 468, 1, 2),
	(27, 4662, -0.49969970405275277, 2330, 516, 793, 2),
	(27, 4663, 0.5502570068202104, 2331, 779, 1, 2),
	(27, 4664, -0.49969970405275277, 2331, 787, 793, 2),
	(27, 4665, 0.5502570068202104, 2332, 1422, 1, 2),
	(27, 4666, -0.49969970405275277, 2332, 1443, 401, 2),
	(27, 4667, 0.5502570068202104, 2333, 183, 1, 2),
	(27, 4668, -0.49969970405275277, 2333, 187, 149, 2),
	(27, 4669, 0.5502570068202104, 2334, 1042, 1, 2),
	(27, 4670, -0.49969970405275277, 2334, 1044, 401, 2),
	(27, 4671, 0.5502570068202104, 2335, 704, 1, 2),
	(27, 4672, -0.49969970405275277, 2335, 713, 1031, 2),
	(27, 4673, 0.5502570068202104, 2336, 237, 1, 2),
	(27, 4674, -0.49969970405275277, 2336, 272, 793, 2),
	(27, 4675, 0.5502570068202104, 2337, 525, 1, 2),
	(27, 4676, -0.49969970405275277, 2337, 527, 163, 2),
	(27, 4677, 0.5502570068202104, 2338, 1375, 1, 2),
	(27, 4678, -0.49969970405275277, 2338, 1381, 695, 2),
	(27, 4679, 0.5502570068202104, 2339, 1082, 1, 2),
	(27, 4680, -0.49969970405275277, 2339, 1096, 1283, 2),
	(27, 4681, 0.5502570068202104, 2340, 617, 1, 2),
	(27, 4682, -0.49969970405275277, 2340, 631, 513, 2),
	(27, 4683, 0.5502570068202104, 2341, 532, 1, 2),
	(27, 4684, -0.49969970405275277, 2341, 552, 331, 2),
	(27, 4685, 0.5502570068202104, 2342, 1233, 1, 2),
	(27, 4686, -0.49969970405275277, 2342, 1281, 401, 2),
	(27, 4687, 0.5502570068202104, 2343, 1386, 1, 2),
	(27, 4688, -0.49969970405275277, 2343, 1388, 1129, 2),
	(27, 4689, 0.5502570068202104, 2344, 330, 1, 2),
	(27, 4690, -0.49969970405275277, 2344, 354, 1409, 2),
	(27, 4691, 0.5502570068202104, 2345, 819, 1, 2),
	(27, 4692, -0.49969970405275277, 2345, 821, 93, 2),
	(27, 4693, 0.5502570068202104, 2346, 110, 1, 2),
	(27, 4694, -0.49969970405275277, 2346, 119, 1157, 2),
	(27, 4695, 0.5502570068202104, 2347, 1061, 1, 2),
	(27, 4696, -0.49969970405275277, 2347, 1063, 1479, 2),
	(27, 4697, 0.5502570068202104, 2348, 1301, 1, 2),
	(27, 4698, -0.49969970405275277, 2348, 1315, 275, 2),
	(27, 4699, 0.5502570068202104, 2349, 1114, 1, 2),
	(27, 4700, -0.49969970405275277, 2349, 1189, 1381, 2),
	(27, 4701, 0.5502570068202104, 2350, 1019, 1, 2),
	(27, 4702, -0.49969970405275277, 2350, 1043, 835, 2),
	(27, 4703, 0.5502570068202104, 2351, 743, 1, 2),
	(27, 4704, -0.49969970405275277, 2351, 753, 933, 2),
	(27, 4705, 0.5502570068202104, 2352, 1407, 1, 2),
	(27, 4706, -0.49969970405275277, 2352, 1417, 373, 2),
	(27, 4707, 0.5502570068202104, 2353, 3, 1, 2),
	(27, 4708, -0.49969970405275277, 2353, 6, 1451, 2),
	(27, 4709, 0.5502570068202104, 2354, 719, 1, 2),
	(27, 4710, -0.49969970405275277, 2354, 750, 331, 2),
	(27, 4711, 0.5502570068202104, 2355, 1123, 1, 2),
	(27, 4712, -0.49969970405275277, 2355, 1129, 1171, 2),
	(27, 4713, 0.5502570068202104, 2356, 1357, 1, 2),
	(27, 4714, -0.49969970405275277, 2356, 1401, 989, 2),
	(27, 4715, 0.5502570068202104, 2357, 106, 1, 2),
	(27, 4716, -0.49969970405275277, 2357, 108, 1171, 2),
	(27, 4717, 0.5502570068202104, 2358, 1320, 1, 2),
	(27, 4718, -0.49969970405275277, 2358, 1322, 261, 2),
	(27, 4719, 0.5502570068202104, 2359, 618, 1, 2),
	(27, 4720, -0.49969970405275277, 2359, 621, 1409, 2),
	(27, 4721, 0.5502570068202104, 2360, 693, 1, 2),
	(27, 4722, -0.49969970405275277, 2360, 703, 1339, 2),
	(27, 4723, 0.5502570068202104, 2361, 128, 1, 2),
	(27, 4724, -0.49969970405275277, 2361, 139, 835, 2),
	(27, 4725, 0.5502570068202104, 2362, 479, 1, 2),
	(27, 4726, -0.49969970405275277, 2362, 499, 37, 2),
	(27, 4727, 0.5502570068202104, 2363, 1092, 1, 2),
	(27, 4728, -0.49969970405275277, 2363, 1097, 1465, 2),
	(27, 4729, 0.5502570068202104, 2364, 580, 1, 2),
	(27, 4730, -0.49969970405275277, 2364, 624, 849, 2),
	(27, 4731, 0.5502570068202104, 2365, 1156, 1, 2),
	(27, 4732, -0.49969970405275277, 2365, 1162, 583, 2),
	(27, 4733, 0.5502570068202104, 2366, 1030, 1, 2),
	(27, 4734, -0.49969970405275277, 2366, 1059, 905, 2),
	(27, 4735, 0.5502570068202104, 2367, 777, 1, 2),
	(27, 4736, -0.49969970405275277, 2367, 793, 317, 2),
	(27, 4737, 0.5502570068202104, 2368, 615, 1, 2),
	(27, 4738, -0.49969970405275277, 2368, 638, 65, 2),
	(27, 4739, 0.5502570068202104, 2369, 1156, 1, 2),
	(27, 4740, -0.49969970405275277, 2369, 1158, 905, 2),
	(27, 4741, 0.5502570068202104, 2370, 66, 1, 2),
	(27, 4742, -0.49969970405275277, 2370, 148, 9, 2),
	(27, 4743, 0.5502570068202104, 2371, 599, 1, 2),
	(27, 4744, -0.49969970405275277, 2371, 618, 709, 2),
	(27, 4745, 0.5502570068202104, 2372, 312, 1, 2),
	(27, 4746, -0.49969970405275277, 2372, 314, 1493, 2),
	(27, 4747, 0.5502570068202104, 2373, 828, 1, 2),
	(27, 4748, -0.49969970405275277, 2373, 836, 541, 2),
	(27, 4749, 0.5502570068202104, 2374, 1154, 1, 2),
	(27, 4750, -0.49969970405275277, 2374, 1155, 1255, 2),
	(27, 4751, 0.5502570068202104, 2375, 953, 1, 2),
	(27, 4752, -0.49969970405275277, 2375, 970, 849, 2),
	(27, 4753, 0.5502570068202104, 2376, 17, 1, 2),
	(27, 4754, -0.49969970405275277, 2376, 33, 51, 2),
	(27, 4755, 0.5502570068202104, 2377, 627, 1, 2),
	(27, 4756, -0.49969970405275277, 2377, 635, 359, 2),
	(27, 4757, 0.5502570068202104, 2378, 1401, 1, 2),
	(27, 4758, -0.49969970405275277, 2378, 1439, 79, 2),
	(27, 4759, 0.5502570068202104, 2379, 307, 1, 2),
	(27, 4760, -0.49969970405275277, 2379, 317, 415, 2),
	(27, 4761, 0.5502570068202104, 2380, 489, 1, 2),
	(27, 4762, -0.49969970405275277, 2380, 498, 667, 2),
	(27, 4763, 0.5502570068202104, 2381, 185, 1, 2),
	(27, 4764, -0.49969970405275277, 2381, 192, 1213, 2),
	(27, 4765, 0.5502570068202104, 2382, 14, 1, 2),
	(27, 4766, -0.49969970405275277, 2382, 15, 359, 2),
	(27, 4767, 0.5502570068202104, 2383, 1020, 1, 2),
	(27, 4768, -0.49969970405275277, 2383, 1023, 191, 2),
	(27, 4769, 0.5502570068202104, 2384, 232, 1, 2),
	(27, 4770, -0.49969970405275277, 2384, 235, 751, 2),
	(27, 4771, 0.5502570068202104, 2385, 1186, 1, 2),
	(27, 4772, -0.49969970405275277, 2385, 1188, 989, 2),
	(27, 4773, 0.5502570068202104, 2386, 1501, 1, 2),
	(27, 4774, -0.49969970405275277, 2387, 12, 359, 2),
	(27, 4775, 0.5502570068202104, 2387, 1113, 1, 2),
	(27, 4776, -0.49969970405275277, 2387, 1143, 205, 2),
	(27, 4777, 0.5502570068202104, 2388, 293, 1, 2),
	(27, 4778, -0.49969970405275277, 2388, 310, 205, 2),
	(27, 4779, 0.5502570068202104, 2389, 55, 1, 2),
	(27, 4780, -0.49969970405275277, 2389, 58, 555, 2),
	(27, 4781, 0.5502570068202104, 2390, 594, 1, 2),
	(27, 4782, -0.49969970405275277, 2390, 596, 1395, 2),
	(27, 4783, 0.5502570068202104, 2391, 199, 1, 2),
	(27, 4784, -0.49969970405275277, 2391, 205, 905, 2),
	(27, 4785, 0.5502570068202104, 2392, 472, 1, 2),
	(27, 4786, -0.49969970405275277, 2392, 488, 457, 2),
	(27, 4787, 0.5502570068202104, 2393, 2, 1, 2),
	(27, 4788, -0.49969970405275277, 2393, 27, 331, 2),
	(27, 4789, 0.5502570068202104, 2394, 273, 1, 2),
	(27, 4790, -0.49969970405275277, 2394, 275, 1213, 2),
	(27, 4791, 0.5502570068202104, 2395, 1068, 1, 2),
	(27, 4792, -0.49969970405275277, 2395, 1081, 975, 2),
	(27, 4793, 0.5502570068202104, 2396, 1306, 1, 2),
	(27, 4794, -0.49969970405275277, 2396, 1308, 751, 2),
	(27, 4795, 0.5502570068202104, 2397, 1168, 1, 2),
	(27, 4796, -0.49969970405275277, 2397, 1224, 261, 2),
	(27, 4797, 0.5502570068202104, 2398, 1287, 1, 2),
	(27, 4798, -0.49969970405275277, 2398, 1299, 65, 2),
	(27, 4799, 0.5502570068202104, 2399, 930, 1, 2),
	(27, 4800, -0.49969970405275277, 2399, 948, 1227, 2),
	(27, 4801, 0.5502570068202104, 2400, 236, 1, 2),
	(27, 4802, -0.49969970405275277, 2400, 243, 1129, 2),
	(27, 4803, 0.5502570068202104, 2401, 733, 1, 2),
	(27, 4804, -0.49969970405275277, 2401, 734, 751, 2),
	(27, 4805, 0.5502570068202104, 2402, 391, 1, 2),
	(27, 4806, -0.49969970405275277, 2402, 394, 205, 2),
	(27, 4807, 0.5502570068202104, 2403, 790, 1, 2),
	(27, 4808, -0.49969970405275277, 2403, 799, 1479, 2),
	(27, 4809, 0.5502570068202104, 2404, 786, 1, 2),
	(27, 4810, -0.49969970405275277, 2404, 791, 23, 2),
	(27, 4811, 0.5502570068202104, 2405, 1147, 1, 2),
	(27, 4812, -0.49969970405275277, 2405, 1174, 9, 2),
	(27, 4813, 0.5502570068202104, 2406, 132, 1, 2),
	(27, 4814, -0.49969970405275277, 2406, 140, 1381, 2),
	(27, 4815, 0.5502570068202104, 2407, 931, 1, 2),
	(27, 4816, -0.49969970405275277, 2407, 942, 1017, 2),
	(27, 4817, 0.5502570068202104, 2408, 735, 1, 2),
	(27, 4818, -0.49969970405275277, 2408, 746, 289, 2),
	(27, 4819, 0.5502570068202104, 2409, 58, 1, 2),
	(27, 4820, -0.49969970405275277, 2409, 83, 849, 2),
	(27, 4821, 0.5502570068202104, 2410, 387, 1, 2),
	(27, 4822, -0.49969970405275277, 2410, 395, 1129, 2),
	(27, 4823, 0.5502570068202104, 2411, 604, 1, 2),
	(27, 4824, -0.49969970405275277, 2411, 607, 1353, 2),
	(27, 4825, 0.5502570068202104, 2412, 117, 1, 2),
	(27, 4826, -0.49969970405275277, 2412, 144, 1115, 2),
	(27, 4827, 0.5502570068202104, 2413, 1046, 1, 2),
	(27, 4828, -0.49969970405275277, 2413, 1051, 387, 2),
	(27, 4829, 0.5502570068202104, 2414, 374, 1, 2),
	(27, 4830, -0.49969970405275277, 2414, 376, 1325, 2),
	(27, 4831, 0.5502570068202104, 2415, 395, 1, 2),
	(27, 4832, -0.49969970405275277, 2415, 410, 135, 2),
	(27, 4833, 0.5502570068202104, 2416, 487, 1, 2),
	(27, 4834, -0.49969970405275277, 2416, 503, 1003, 2),
	(27, 4835, 0.5502570068202104, 2417, 1116, 1, 2),
	(27, 4836, -0.49969970405275277, 2417, 1130, 163, 2),
	(27, 4837, 0.5502570068202104, 2418, 158, 1, 2),
	(27, 4838, -0.49969970405275277, 2418, 182, 1213, 2),
	(27, 4839, 0.5502570068202104, 2419, 247, 1, 2),
	(27, 4840, -0.49969970405275277, 2419, 248, 457, 2),
	(27, 4841, 0.5502570068202104, 2420, 243, 1, 2),
	(27, 4842, -0.49969970405275277, 2420, 252, 387, 2),
	(27, 4843, 0.5502570068202104, 2421, 894, 1, 2),
	(27, 4844, -0.49969970405275277, 2421, 903, 513, 2),
	(27, 4845, 0.5502570068202104, 2422, 134, 1, 2),
	(27, 4846, -0.49969970405275277, 2422, 137, 219, 2),
	(27, 4847, 0.5502570068202104, 2423, 324, 1, 2),
	(27, 4848, -0.49969970405275277, 2423, 341, 765, 2),
	(27, 4849, 0.5502570068202104, 2424, 1089, 1, 2),
	(27, 4850, -0.49969970405275277, 2424, 1092, 443, 2),
	(27, 4851, 0.5502570068202104, 2425, 1436, 1, 2),
	(27, 4852, -0.49969970405275277, 2425, 1455, 681, 2),
	(27, 4853, 0.5502570068202104, 2426, 736, 1, 2),
	(27, 4854, -0.49969970405275277, 2426, 746, 331, 2),
	(27, 4855, 0.5502570068202104, 2427, 75, 1, 2),
	(27, 4856, -0.49969970405275277, 2427, 104, 709, 2),
	(27, 4857, 0.5502570068202104, 2428, 451, 1, 2),
	(27, 4858, -0.49969970405275277, 2428, 453, 723, 2),
	(27, 4859, 0.5502570068202104, 2429, 994, 1, 2),
	(27, 4860, -0.49969970405275277, 2429, 999, 219, 2),
	(27, 4861, 0.5502570068202104, 2430, 7, 1, 2),
	(27, 4862, -0.49969970405275277, 2430, 8, 667, 2),
	(27, 4863, 0.5502570068202104, 2431, 894, 1, 2),
	(27, 4864, -0.49969970405275277, 2431, 927, 1213, 2),
	(27, 4865, 0.5502570068202104, 2432, 1220, 1, 2),
	(27, 4866, -0.49969970405275277, 2432, 1232, 429, 2),
	(27, 4867, 0.5502570068202104, 2433, 376, 1, 2),
	(27, 4868, -0.49969970405275277, 2433, 432, 233, 2),
	(27, 4869, 0.5502570068202104, 2434, 355, 1, 2),
	(27, 4870, -0.49969970405275277, 2434, 367, 1003, 2),
	(27, 4871, 0.5502570068202104, 2435, 912, 1, 2),
	(27, 4872, -0.49969970405275277, 2435, 938, 359, 2),
	(27, 4873, 0.5502570068202104, 2436, 1064, 1, 2),
	(27, 4874, -0.49969970405275277, 2436, 1072, 695, 2),
	(27, 4875, 0.5502570068202104, 2437, 15, 1, 2),
	(27, 4876, -0.49969970405275277, 2437, 33, 835, 2),
	(27, 4877, 0.5502570068202104, 2438, 1192, 1, 2),
	(27, 4878, -0.49969970405275277, 2438, 1194, 625, 2),
	(27, 4879, 0.5502570068202104, 2439, 428, 1, 2),
	(27, 4880, -0.49969970405275277, 2439, 432, 723, 2),
	(27, 4881, 0.5502570068202104, 2440, 983, 1, 2),
	(27, 4882, -0.49969970405275277, 2440, 1014, 849, 2),
	(27, 4883, 0.5502570068202104, 2441, 1064, 1, 2),
	(27, 4884, -0.49969970405275277, 2441, 1068, 1493, 2),
	(27, 4885, 0.5502570068202104, 2442, 151, 1, 2),
	(27, 4886, -0.49969970405275277, 2442, 153, 723, 2),
	(27, 4887, 0.5502570068202104, 2443, 301, 1, 2),
	(27, 4888, -0.49969970405275277, 2443, 331, 737, 2),
	(27, 4889, 0.5502570068202104, 2444, 984, 1, 2),
	(27, 4890, -0.49969970405275277, 2444, 988, 975, 2),
	(27, 4891, 0.5502570068202104, 2445, 723, 1, 2),
	(27, 4892, -0.49969970405275277, 2445, 757, 23, 2),
	(27, 4893, 0.5502570068202104, 2446, 926, 1, 2),
	(27, 4894, -0.49969970405275277, 2446, 941, 1199, 2),
	(27, 4895, 0.5502570068202104, 2447, 291, 1, 2),
	(27, 4896, -0.49969970405275277, 2447, 313, 135, 2),
	(27, 4897, 0.5502570068202104, 2448, 1019, 1, 2),
	(27, 4898, -0.49969970405275277, 2448, 1036, 639, 2),
	(27, 4899, 0.5502570068202104, 2449, 1203, 1, 2),
	(27, 4900, -0.49969970405275277, 2449, 1205, 1493, 2),
	(27, 4901, 0.5502570068202104, 2450, 675, 1, 2),
	(27, 4902, -0.49969970405275277, 2450, 694, 1479, 2),
	(27, 4903, 0.5502570068202104, 2451, 1402, 1, 2),
	(27, 4904, -0.49969970405275277, 2451, 1418, 443, 2),
	(27, 4905, 0.5502570068202104, 2452, 117, 1, 2),
	(27, 4906, -0.49969970405275277, 2452, 125, 863, 2),
	(27, 4907, 0.5502570068202104, 2453, 814, 1, 2),
	(27, 4908, -0.49969970405275277, 2453, 824, 709, 2),
	(27, 4909, 0.5502570068202104, 2454, 104, 1, 2),
	(27, 4910, -0.49969970405275277, 2454, 117, 695, 2),
	(27, 4911, 0.5502570068202104, 2455, 810, 1, 2),
	(27, 4912, -0.49969970405275277, 2455, 814, 835, 2),
	(27, 4913, 0.5502570068202104, 2456, 1332, 1, 2),
	(27, 4914, -0.49969970405275277, 2456, 1340, 541, 2),
	(27, 4915, 0.5502570068202104, 2457, 280, 1, 2),
	(27, 4916, -0.49969970405275277, 2457, 292, 639, 2),
	(27, 4917, 0.5502570068202104, 2458, 1449, 1, 2),
	(27, 4918, -0.49969970405275277, 2458, 1460, 37, 2),
	(27, 4919, 0.5502570068202104, 2459, 364, 1, 2),
	(27, 4920, -0.49969970405275277, 2459, 388, 457, 2),
	(27, 4921, 0.5502570068202104, 2460, 1092, 1, 2),
	(27, 4922, -0.49969970405275277, 2460, 1096, 709, 2),
	(27, 4923, 0.5502570068202104, 2461, 163, 1, 2),
	(27, 4924, -0.49969970405275277, 2461, 171, 695, 2),
	(27, 4925, 0.5502570068202104, 2462, 632, 1, 2),
	(27, 4926, -0.49969970405275277, 2462, 637, 107, 2),
	(27, 4927, 0.5502570068202104, 2463, 95, 1, 2),
	(27, 4928, -0.49969970405275277, 2463, 111, 1241, 2),
	(27, 4929, 0.5502570068202104, 2464, 387, 1, 2),
	(27, 4930, -0.49969970405275277, 2464, 397, 681, 2),
	(27, 4931, 0.5502570068202104, 2465, 981, 1, 2),
	(27, 4932, -0.49969970405275277, 2465, 983, 877, 2),
	(27, 4933, 0.5502570068202104, 2466, 848, 1, 2),
	(27, 4934, -0.49969970405275277, 2466, 894, 541, 2),
	(27, 4935, 0.5502570068202104, 2467, 423, 1, 2),
	(27, 4936, -0.49969970405275277, 2467, 426, 919, 2),
	(27, 4937, 0.5502570068202104, 2468, 243, 1, 2),
	(27, 4938, -0.49969970405275277, 2468, 245, 961, 2),
	(27, 4939, 0.5502570068202104, 2469, 1018, 1, 2),
	(27, 4940, -0.49969970405275277, 2469, 1050, 457, 2),
	(27, 4941, 0.5502570068202104, 2470, 695, 1, 2),
	(27, 4942, -0.49969970405275277, 2470, 714, 331, 2),
	(27, 4943, 0.5502570068202104, 2471, 324, 1, 2),
	(27, 4944, -0.49969970405275277, 2471, 326, 849, 2),
	(27, 4945, 0.5502570068202104, 2472, 752, 1, 2),
	(27, 4946, -0.49969970405275277, 2472, 782, 1045, 2),
	(27, 4947, 0.5502570068202104, 2473, 102, 1, 2),
	(27, 4948, -0.49969970405275277, 2473, 121, 1353, 2),
	(27, 4949, 0.5502570068202104, 2474, 57, 1, 2),
	(27, 4950, -0.49969970405275277, 2474, 66, 149, 2),
	(27, 4951, 0.5502570068202104, 2475, 162, 1, 2),
	(27, 4952, -0.49969970405275277, 2475, 175, 205, 2),
	(27, 4953, 0.5502570068202104, 2476, 282, 1, 2),
	(27, 4954, -0.49969970405275277, 2476, 285, 1073, 2),
	(27, 4955, 0.5502570068202104, 2477, 541, 1, 2),
	(27, 4956, -0.49969970405275277, 2477, 564, 737, 2),
	(27, 4957, 0.5502570068202104, 2478, 319, 1, 2),
	(27, 4958, -0.49969970405275277, 2478, 344, 1381, 2),
	(27, 4959, 0.5502570068202104, 2479, 1463, 1, 2),
	(27, 4960, -0.49969970405275277, 2479, 1466, 1143, 2),
	(27, 4961, 0.5502570068202104, 2480, 1006, 1, 2),
	(27, 4962, -0.49969970405275277, 2480, 1007, 121, 2),
	(27, 4963, 0.5502570068202104, 2481, 1219, 1, 2),
	(27, 4964, -0.49969970405275277, 2481, 1281, 401, 2),
	(27, 4965, 0.5502570068202104, 2482, 443, 1, 2),
	(27, 4966, -0.49969970405275277, 2482, 466, 1367, 2),
	(27, 4967, 0.5502570068202104, 2483, 99, 1, 2),
	(27, 4968, -0.49969970405275277, 2483, 126, 37, 2),
	(27, 4969, 0.5502570068202104, 2484, 697, 1, 2),
	(27, 4970, -0.49969970405275277, 2484, 716, 821, 2),
	(27, 4971, 0.5502570068202104, 2485, 696, 1, 2),
	(27, 4972, -0.49969970405275277, 2485, 730, 1381, 2),
	(27, 4973, 0.5502570068202104, 2486, 1328, 1, 2),
	(27, 4974, -0.49969970405275277, 2486, 1396, 877, 2),
	(27, 4975, 0.5502570068202104, 2487, 340, 1, 2),
	(27, 4976, -0.49969970405275277, 2487, 343, 1465, 2),
	(27, 4977, 0.5502570068202104, 2488, 118, 1, 2),
	(27, 4978, -0.49969970405275277, 2488, 161, 1087, 2),
	(27, 4979, 0.5502570068202104, 2489, 1013, 1, 2),
	(27, 4980, -0.49969970405275277, 2489, 1016, 919, 2),
	(27, 4981, 0.5502570068202104, 2490, 1174, 1, 2),
	(27, 4982, -0.49969970405275277, 2490, 1182, 359, 2),
	(27, 4983, 0.5502570068202104, 2491, 820, 1, 2),
	(27, 4984, -0.49969970405275277, 2491, 825, 261, 2),
	(27, 4985, 0.5502570068202104, 2492, 640, 1, 2),
	(27, 4986, -0.49969970405275277, 2492, 659, 569, 2),
	(27, 4987, 0.5502570068202104, 2493, 782, 1, 2),
	(27, 4988, -0.49969970405275277, 2493, 803, 9, 2),
	(27, 4989, 0.5502570068202104, 2494, 1381, 1, 2),
	(27, 4990, -0.49969970405275277, 2494, 1395, 163, 2),
	(27, 4991, 0.5502570068202104, 2495, 1387, 1, 2),
	(27, 4992, -0.49969970405275277, 2495, 1420, 1199, 2),
	(27, 4993, 0.5502570068202104, 2496, 297, 1, 2),
	(27, 4994, -0.49969970405275277, 2496, 314, 233, 2),
	(27, 4995, 0.5502570068202104, 2497, 1287, 1, 2),
	(27, 4996, -0.49969970405275277, 2497, 1297, 1199, 2),
	(27, 4997, 0.5502570068202104, 2498, 677, 1, 2),
	(27, 4998, -0.49969970405275277, 2498, 745, 499, 2),
	(27, 4999, 0.5502570068202104, 2499, 969, 1, 2),
	(27, 5000, -0.49969970405275277, 2499, 979, 1003, 2),
	(27, 5001, 0.5502570068202104, 2500, 1080, 1, 2),
	(27, 5002, -0.49969970405275277, 2500, 1094, 1269, 2),
	(27, 5003, 0.5502570068202104, 2501, 1295, 1, 2),
	(27, 5004, -0.49969970405275277, 2501, 1350, 1269, 2),
	(27, 5005, 0.5502570068202104, 2502, 481, 1, 2),
	(27, 5006, -0.49969970405275277, 2502, 482, 975, 2),
	(27, 5007, 0.5502570068202104, 2503, 953, 1, 2),
	(27, 5008, -0.49969970405275277, 2503, 958, 261, 2),
	(27, 5009, 0.5502570068202104, 2504, 598, 1, 2),
	(27, 5010, -0.49969970405275277, 2504, 600, 975, 2),
	(27, 5011, 0.5502570068202104, 2505, 250, 1, 2),
	(27, 5012, -0.49969970405275277, 2505, 257, 1129, 2),
	(27, 5013, 0.5502570068202104, 2506, 1027, 1, 2),
	(27, 5014, -0.49969970405275277, 2506, 1048, 1157, 2),
	(27, 5015, 0.5502570068202104, 2507, 147, 1, 2),
	(27, 5016, -0.49969970405275277, 2507, 233, 1185, 2),
	(27, 5017, 0.5502570068202104, 2508, 292, 1, 2),
	(27, 5018, -0.49969970405275277, 2508, 308, 233, 2),
	(27, 5019, 0.5502570068202104, 2509, 84, 1, 2),
	(27, 5020, -0.49969970405275277, 2509, 86, 457, 2),
	(27, 5021, 0.5502570068202104, 2510, 261, 1, 2),
	(27, 5022, -0.49969970405275277, 2510, 279, 1017, 2),
	(27, 5023, 0.5502570068202104, 2511, 344, 1, 2),
	(27, 5024, -0.49969970405275277, 2511, 367, 751, 2),
	(27, 5025, 0.5502570068202104, 2512, 436, 1, 2),
	(27, 5026, -0.49969970405275277, 2512, 442, 1017, 2),
	(27, 5027, 0.5502570068202104, 2513, 296, 1, 2),
	(27, 5028, -0.49969970405275277, 2513, 310, 1073, 2),
	(27, 5029, 0.5502570068202104, 2514, 911, 1, 2),
	(27, 5030, -0.49969970405275277, 2514, 929, 1045, 2),
	(27, 5031, 0.5502570068202104, 2515, 1351, 1, 2),
	(27, 5032, -0.49969970405275277, 2515, 1355, 989, 2),
	(27, 5033, 0.5502570068202104, 2516, 713, 1, 2),
	(27, 5034, -0.49969970405275277, 2516, 731, 555, 2),
	(27, 5035, 0.5502570068202104, 2517, 19, 1, 2),
	(27, 5036, -0.49969970405275277, 2517, 30, 415, 2),
	(27, 5037, 0.5502570068202104, 2518, 506, 1, 2),
	(27, 5038, -0.49969970405275277, 2518, 525, 527, 2),
	(27, 5039, 0.5502570068202104, 2519, 1464, 1, 2),
	(27, 5040, -0.49969970405275277, 2519, 1465, 1297, 2),
	(27, 5041, 0.5502570068202104, 2520, 125, 1, 2),
	(27, 5042, -0.49969970405275277, 2520, 131, 513, 2),
	(27, 5043, 0.5502570068202104, 2521, 92, 1, 2),
	(27, 5044, -0.49969970405275277, 2521, 102, 107, 2),
	(27, 5045, 0.5502570068202104, 2522, 672, 1, 2),
	(27, 5046, -0.49969970405275277, 2522, 715, 345, 2),
	(27, 5047, 0.5502570068202104, 2523, 1233, 1, 2),
	(27, 5048, -0.49969970405275277, 2523, 1237, 807, 2),
	(27, 5049, 0.5502570068202104, 2524, 241, 1, 2),
	(27, 5050, -0.49969970405275277, 2524, 266, 1171, 2),
	(27, 5051, 0.5502570068202104, 2525, 904, 1, 2),
	(27, 5052, -0.49969970405275277, 2525, 907, 891, 2),
	(27, 5053, 0.5502570068202104, 2526, 40, 1, 2),
	(27, 5054, -0.49969970405275277, 2526, 45, 1157, 2),
	(27, 5055, 0.5502570068202104, 2527, 313, 1, 2),
	(27, 5056, -0.49969970405275277, 2527, 326, 415, 2),
	(27, 5057, 0.5502570068202104, 2528, 83, 1, 2),
	(27, 5058, -0.49969970405275277, 2528, 88, 1283, 2),
	(27, 5059, 0.5502570068202104, 2529, 1475, 1, 2),
	(27, 5060, -0.49969970405275277, 2529, 1480, 149, 2),
	(27, 5061, 0.5502570068202104, 2530, 380, 1, 2),
	(27, 5062, -0.49969970405275277, 2530, 381, 779, 2),
	(27, 5063, 0.5502570068202104, 2531, 397, 1, 2),
	(27, 5064, -0.49969970405275277, 2531, 408, 1045, 2),
	(27, 5065, 0.5502570068202104, 2532, 308, 1, 2),
	(27, 5066, -0.49969970405275277, 2532, 325, 1129, 2),
	(27, 5067, 0.5502570068202104, 2533, 753, 1, 2),
	(27, 5068, -0.49969970405275277, 2533, 756, 1045, 2),
	(27, 5069, 0.5502570068202104, 2534, 64, 1, 2),
	(27, 5070, -0.49969970405275277, 2534, 81, 513, 2),
	(27, 5071, 0.5502570068202104, 2535, 1040, 1, 2),
	(27, 5072, -0.49969970405275277, 2535, 1041, 233, 2),
	(27, 5073, 0.5502570068202104, 2536, 147, 1, 2),
	(27, 5074, -0.49969970405275277, 2536, 162, 933, 2),
	(27, 5075, 0.5502570068202104, 2537, 1431, 1, 2),
	(27, 5076, -0.49969970405275277, 2537, 1443, 471, 2),
	(27, 5077, 0.5502570068202104, 2538, 124, 1, 2),
	(27, 5078, -0.49969970405275277, 2538, 128, 1437, 2),
	(27, 5079, 0.5502570068202104, 2539, 1362, 1, 2),
	(27, 5080, -0.49969970405275277, 2539, 1386, 751, 2),
	(27, 5081, 0.5502570068202104, 2540, 1193, 1, 2),
	(27, 5082, -0.49969970405275277, 2540, 1204, 331, 2),
	(27, 5083, 0.5502570068202104, 2541, 933, 1, 2),
	(27, 5084, -0.49969970405275277, 2541, 963, 1269, 2),
	(27, 5085, 0.5502570068202104, 2542, 509, 1, 2),
	(27, 5086, -0.49969970405275277, 2542, 512, 1101, 2),
	(27, 5087, 0.5502570068202104, 2543, 220, 1, 2),
	(27, 5088, -0.49969970405275277, 2543, 222, 261, 2),
	(27, 5089, 0.5502570068202104, 2544, 587, 1, 2),
	(27, 5090, -0.49969970405275277, 2544, 607, 681, 2),
	(27, 5091, 0.5502570068202104, 2545, 427, 1, 2),
	(27, 5092, -0.49969970405275277, 2545, 433, 1003, 2),
	(27, 5093, 0.5502570068202104, 2546, 1027, 1, 2),
	(27, 5094, -0.49969970405275277, 2546, 1046, 1101, 2),
	(27, 5095, 0.5502570068202104, 2547, 1410, 1, 2),
	(27, 5096, -0.49969970405275277, 2547, 1416, 1255, 2),
	(27, 5097, 0.5502570068202104, 2548, 769, 1, 2),
	(27, 5098, -0.49969970405275277, 2548, 774, 1367, 2),
	(27, 5099, 0.5502570068202104, 2549, 1182, 1, 2),
	(27, 5100, -0.49969970405275277, 2549, 1191, 1087, 2),
	(27, 5101, 0.5502570068202104, 2550, 1473, 1, 2),
	(27, 5102, -0.49969970405275277, 2550, 1476, 1017, 2),
	(27, 5103, 0.5502570068202104, 2551, 1175, 1, 2),
	(27, 5104, -0.49969970405275277, 2551, 1192, 191, 2),
	(27, 5105, 0.5502570068202104, 2552, 1039, 1, 2),
	(27, 5106, -0.49969970405275277, 2552, 1083, 303, 2),
	(27, 5107, 0.5502570068202104, 2553, 709, 1, 2),
	(27, 5108, -0.49969970405275277, 2553, 711, 401, 2),
	(27, 5109, 0.5502570068202104, 2554, 375, 1, 2),
	(27, 5110, -0.49969970405275277, 2554, 377, 905, 2),
	(27, 5111, 0.5502570068202104, 2555, 876, 1, 2),
	(27, 5112, -0.49969970405275277, 2555, 879, 345, 2),
	(27, 5113, 0.5502570068202104, 2556, 932, 1, 2),
	(27, 5114, -0.49969970405275277, 2556, 936, 471, 2),
	(27, 5115, 0.5502570068202104, 2557, 688, 1, 2),
	(27, 5116, -0.49969970405275277, 2557, 692, 1297, 2),
	(27, 5117, 0.5502570068202104, 2558, 522, 1, 2),
	(27, 5118, -0.49969970405275277, 2558, 548, 933, 2),
	(27, 5119, 0.5502570068202104, 2559, 1306, 1, 2),
	(27, 5120, -0.49969970405275277, 2559, 1307, 233, 2),
	(27, 5121, 0.5502570068202104, 2560, 389, 1, 2),
	(27, 5122, -0.49969970405275277, 2560, 393, 1003, 2),
	(27, 5123, 0.5502570068202104, 2561, 417, 1, 2),
	(27, 5124, -0.49969970405275277, 2561, 439, 779, 2),
	(27, 5125, 0.5502570068202104, 2562, 562, 1, 2),
	(27, 5126, -0.49969970405275277, 2562, 569, 37, 2),
	(27, 5127, 0.5502570068202104, 2563, 375, 1, 2),
	(27, 5128, -0.49969970405275277, 2563, 377, 1409, 2),
	(27, 5129, 0.5502570068202104, 2564, 170, 1, 2),
	(27, 5130, -0.49969970405275277, 2564, 177, 443, 2),
	(27, 5131, 0.5502570068202104, 2565, 1243, 1, 2),
	(27, 5132, -0.49969970405275277, 2565, 1244, 359, 2),
	(27, 5133, 0.5502570068202104, 2566, 290, 1, 2),
	(27, 5134, -0.49969970405275277, 2566, 304, 597, 2),
	(27, 5135, 0.5502570068202104, 2567, 898, 1, 2),
	(27, 5136, -0.49969970405275277, 2567, 916, 1465, 2),
	(27, 5137, 0.5502570068202104, 2568, 979, 1, 2),
	(27, 5138, -0.49969970405275277, 2568, 993, 9, 2),
	(27, 5139, 0.5502570068202104, 2569, 1023, 1, 2),
	(27, 5140, -0.49969970405275277, 2569, 1038, 303, 2),
	(27, 5141, 0.5502570068202104, 2570, 102, 1, 2),
	(27, 5142, -0.49969970405275277, 2570, 104, 471, 2),
	(27, 5143, 0.5502570068202104, 2571, 741, 1, 2),
	(27, 5144, -0.49969970405275277, 2571, 744, 415, 2),
	(27, 5145, 0.5502570068202104, 2572, 1102, 1, 2),
	(27, 5146, -0.49969970405275277, 2572, 1108, 1045, 2),
	(27, 5147, 0.5502570068202104, 2573, 1231, 1, 2),
	(27, 5148, -0.49969970405275277, 2573, 1240, 275, 2),
	(27, 5149, 0.5502570068202104, 2574, 633, 1, 2),
	(27, 5150, -0.49969970405275277, 2574, 640, 387, 2),
	(27, 5151, 0.5502570068202104, 2575, 146, 1, 2),
	(27, 5152, -0.49969970405275277, 2575, 181, 709, 2),
	(27, 5153, 0.5502570068202104, 2576, 852, 1, 2),
	(27, 5154, -0.49969970405275277, 2576, 874, 135, 2),
	(27, 5155, 0.5502570068202104, 2577, 769, 1, 2),
	(27, 5156, -0.49969970405275277, 2577, 770, 947, 2),
	(27, 5157, 0.5502570068202104, 2578, 1252, 1, 2),
	(27, 5158, -0.49969970405275277, 2578, 1261, 541, 2),
	(27, 5159, 0.5502570068202104, 2579, 291, 1, 2),
	(27, 5160, -0.49969970405275277, 2579, 298, 821, 2),
	(27, 5161, 0.5502570068202104, 2580, 905, 1, 2),
	(27, 5162, -0.49969970405275277, 2580, 907, 681, 2),
	(27, 5163, 0.5502570068202104, 2581, 265, 1, 2),
	(27, 5164, -0.49969970405275277, 2581, 286, 765, 2),
	(27, 5165, 0.5502570068202104, 2582, 1049, 1, 2),
	(27, 5166, -0.49969970405275277, 2582, 1078, 51, 2),
	(27, 5167, 0.5502570068202104, 2583, 969, 1, 2),
	(27, 5168, -0.49969970405275277, 2583, 970, 905, 2),
	(27, 5169, 0.5502570068202104, 2584, 1050, 1, 2),
	(27, 5170, -0.49969970405275277, 2584, 1060, 233, 2),
	(27, 5171, 0.5502570068202104, 2585, 1217, 1, 2),
	(27, 5172, -0.49969970405275277, 2585, 1243, 191, 2),
	(27, 5173, 0.5502570068202104, 2586, 501, 1, 2),
	(27, 5174, -0.49969970405275277, 2586, 504, 1283, 2),
	(27, 5175, 0.5502570068202104, 2587, 267, 1, 2),
	(27, 5176, -0.49969970405275277, 2587, 303, 1241, 2),
	(27, 5177, 0.5502570068202104, 2588, 972, 1, 2),
	(27, 5178, -0.49969970405275277, 2588, 987, 1339, 2),
	(27, 5179, 0.5502570068202104, 2589, 619, 1, 2),
	(27, 5180, -0.49969970405275277, 2589, 647, 317, 2),
	(27, 5181, 0.5502570068202104, 2590, 847, 1, 2),
	(27, 5182, -0.49969970405275277, 2590, 882, 205, 2),
	(27, 5183, 0.5502570068202104, 2591, 854, 1, 2),
	(27, 5184, -0.49969970405275277, 2591, 855, 317, 2),
	(27, 5185, 0.5502570068202104, 2592, 357, 1, 2),
	(27, 5186, -0.49969970405275277, 2592, 372, 485, 2),
	(27, 5187, 0.5502570068202104, 2593, 481, 1, 2),
	(27, 5188, -0.49969970405275277, 2593, 509, 65, 2),
	(27, 5189, 0.5502570068202104, 2594, 191, 1, 2),
	(27, 5190, -0.49969970405275277, 2594, 206, 1101, 2),
	(27, 5191, 0.5502570068202104, 2595, 1310, 1, 2),
	(27, 5192, -0.49969970405275277, 2595, 1326, 471, 2),
	(27, 5193, 0.5502570068202104, 2596, 621, 1, 2),
	(27, 5194, -0.49969970405275277, 2596, 639, 1157, 2),
	(27, 5195, 0.5502570068202104, 2597, 603, 1, 2),
	(27, 5196, -0.49969970405275277, 2597, 608, 1451, 2),
	(27, 5197, 0.5502570068202104, 2598, 81, 1, 2),
	(27, 5198, -0.49969970405275277, 2598, 98, 639, 2),
	(27, 5199, 0.5502570068202104, 2599, 293, 1, 2),
	(27, 5200, -0.49969970405275277, 2599, 294, 149, 2),
	(27, 5201, 0.5502570068202104, 2600, 571, 1, 2),
	(27, 5202, -0.49969970405275277, 2600, 583, 317, 2),
	(27, 5203, 0.5502570068202104, 2601, 264, 1, 2),
	(27, 5204, -0.49969970405275277, 2601, 271, 583, 2),
	(27, 5205, 0.5502570068202104, 2602, 215, 1, 2),
	(27, 5206, -0.49969970405275277, 2602, 227, 1479, 2),
	(27, 5207, 0.5502570068202104, 2603, 1364, 1, 2),
	(27, 5208, -0.49969970405275277, 2603, 1403, 1423, 2),
	(27, 5209, 0.5502570068202104, 2604, 493, 1, 2),
	(27, 5210, -0.49969970405275277, 2604, 497, 1213, 2),
	(27, 5211, 0.5502570068202104, 2605, 780, 1, 2),
	(27, 5212, -0.49969970405275277, 2605, 806, 1087, 2),
	(27, 5213, 0.5502570068202104, 2606, 646, 1, 2),
	(27, 5214, -0.49969970405275277, 2606, 648, 1199, 2),
	(27, 5215, 0.5502570068202104, 2607, 659, 1, 2),
	(27, 5216, -0.49969970405275277, 2607, 670, 275, 2),
	(27, 5217, 0.5502570068202104, 2608, 613, 1, 2),
	(27, 5218, -0.49969970405275277, 2608, 635, 1129, 2),
	(27, 5219, 0.5502570068202104, 2609, 153, 1, 2),
	(27, 5220, -0.49969970405275277, 2609, 193, 583, 2),
	(27, 5221, 0.5502570068202104, 2610, 1356, 1, 2),
	(27, 5222, -0.49969970405275277, 2610, 1401, 625, 2),
	(27, 5223, 0.5502570068202104, 2611, 175, 1, 2),
	(27, 5224, -0.49969970405275277, 2611, 178, 233, 2),
	(27, 5225, 0.5502570068202104, 2612, 982, 1, 2),
	(27, 5226, -0.49969970405275277, 2612, 1008, 779, 2),
	(27, 5227, 0.5502570068202104, 2613, 568, 1, 2),
	(27, 5228, -0.49969970405275277, 2613, 592, 1339, 2),
	(27, 5229, 0.5502570068202104, 2614, 268, 1, 2),
	(27, 5230, -0.49969970405275277, 2614, 275, 933, 2),
	(27, 5231, 0.5502570068202104, 2615, 1112, 1, 2),
	(27, 5232, -0.49969970405275277, 2615, 1126, 219, 2),
	(27, 5233, 0.5502570068202104, 2616, 177, 1, 2),
	(27, 5234, -0.49969970405275277, 2616, 228, 639, 2),
	(27, 5235, 0.5502570068202104, 2617, 141, 1, 2),
	(27, 5236, -0.49969970405275277, 2617, 165, 1353, 2),
	(27, 5237, 0.5502570068202104, 2618, 853, 1, 2),
	(27, 5238, -0.49969970405275277, 2618, 859, 289, 2),
	(27, 5239, 0.5502570068202104, 2619, 345, 1, 2),
	(27, 5240, -0.49969970405275277, 2619, 365, 485, 2),
	(27, 5241, 0.5502570068202104, 2620, 1312, 1, 2),
	(27, 5242, -0.49969970405275277, 2620, 1339, 373, 2),
	(27, 5243, 0.5502570068202104, 2621, 427, 1, 2),
	(27, 5244, -0.49969970405275277, 2621, 441, 1255, 2),
	(27, 5245, 0.5502570068202104, 2622, 12, 1, 2),
	(27, 5246, -0.49969970405275277, 2622, 33, 597, 2),
	(27, 5247, 0.5502570068202104, 2623, 364, 1, 2),
	(27, 5248, -0.49969970405275277, 2623, 375, 1003, 2),
	(27, 5249, 0.5502570068202104, 2624, 567, 1, 2),
	(27, 5250, -0.49969970405275277, 2624, 584, 849, 2),
	(27, 5251, 0.5502570068202104, 2625, 59, 1, 2),
	(27, 5252, -0.49969970405275277, 2625, 60, 1227, 2);
INSERT INTO perceptron.updates VALUES
	(27, 5253, 0.5502570068202104, 2626, 503, 1, 2),
	(27, 5254, -0.49969970405275277, 2626, 505, 541, 2),
	(27, 5255, 0.5502570068202104, 2627, 1259, 1, 2),
	(27, 5256, -0.49969970405275277, 2627, 1265, 681, 2),
	(27, 5257, 0.5502570068202104, 2628, 950, 1, 2),
	(27, 5258, -0.49969970405275277, 2628, 953, 121, 2),
	(27, 5259, 0.5502570068202104, 2629, 1133, 1, 2),
	(27, 5260, -0.49969970405275277, 2629, 1141, 1157, 2),
	(27, 5261, 0.5502570068202104, 2630, 562, 1, 2),
	(27, 5262, -0.49969970405275277, 2630, 566, 709, 2),
	(27, 5263, 0.5502570068202104, 2631, 859, 1, 2),
	(27, 5264, -0.49969970405275277, 2631, 867, 121, 2),
	(27, 5265, 0.5502570068202104, 2632, 1436, 1, 2),
	(27, 5266, -0.49969970405275277, 2632, 1439, 779, 2),
	(27, 5267, 0.5502570068202104, 2633, 849, 1, 2),
	(27, 5268, -0.49969970405275277, 2633, 862, 961, 2),
	(27, 5269, 0.5502570068202104, 2634, 1121, 1, 2),
	(27, 5270, -0.49969970405275277, 2634, 1126, 387, 2),
	(27, 5271, 0.5502570068202104, 2635, 716, 1, 2),
	(27, 5272, -0.49969970405275277, 2635, 732, 9, 2),
	(27, 5273, 0.5502570068202104, 2636, 1298, 1, 2),
	(27, 5274, -0.49969970405275277, 2636, 1324, 1395, 2),
	(27, 5275, 0.5502570068202104, 2637, 1394, 1, 2),
	(27, 5276, -0.49969970405275277, 2637, 1415, 779, 2),
	(27, 5277, 0.5502570068202104, 2638, 294, 1, 2),
	(27, 5278, -0.49969970405275277, 2638, 304, 1437, 2),
	(27, 5279, 0.5502570068202104, 2639, 682, 1, 2),
	(27, 5280, -0.49969970405275277, 2639, 720, 723, 2),
	(27, 5281, 0.5502570068202104, 2640, 615, 1, 2),
	(27, 5282, -0.49969970405275277, 2640, 623, 317, 2),
	(27, 5283, 0.5502570068202104, 2641, 904, 1, 2),
	(27, 5284, -0.49969970405275277, 2641, 909, 961, 2),
	(27, 5285, 0.5502570068202104, 2642, 544, 1, 2),
	(27, 5286, -0.49969970405275277, 2642, 577, 1241, 2),
	(27, 5287, 0.5502570068202104, 2643, 578, 1, 2),
	(27, 5288, -0.49969970405275277, 2643, 580, 9, 2),
	(27, 5289, 0.5502570068202104, 2644, 1061, 1, 2),
	(27, 5290, -0.49969970405275277, 2644, 1063, 1143, 2),
	(27, 5291, 0.5502570068202104, 2645, 1376, 1, 2),
	(27, 5292, -0.49969970405275277, 2645, 1403, 247, 2),
	(27, 5293, 0.5502570068202104, 2646, 1402, 1, 2),
	(27, 5294, -0.49969970405275277, 2646, 1411, 1031, 2),
	(27, 5295, 0.5502570068202104, 2647, 438, 1, 2),
	(27, 5296, -0.49969970405275277, 2647, 459, 401, 2),
	(27, 5297, 0.5502570068202104, 2648, 1058, 1, 2),
	(27, 5298, -0.49969970405275277, 2648, 1064, 429, 2),
	(27, 5299, 0.5502570068202104, 2649, 898, 1, 2),
	(27, 5300, -0.49969970405275277, 2649, 899, 1171, 2),
	(27, 5301, 0.5502570068202104, 2650, 1163, 1, 2),
	(27, 5302, -0.49969970405275277, 2650, 1172, 1353, 2),
	(27, 5303, 0.5502570068202104, 2651, 1039, 1, 2),
	(27, 5304, -0.49969970405275277, 2651, 1048, 1311, 2),
	(27, 5305, 0.5502570068202104, 2652, 741, 1, 2),
	(27, 5306, -0.49969970405275277, 2652, 745, 961, 2),
	(27, 5307, 0.5502570068202104, 2653, 428, 1, 2),
	(27, 5308, -0.49969970405275277, 2653, 431, 793, 2),
	(27, 5309, 0.5502570068202104, 2654, 118, 1, 2),
	(27, 5310, -0.49969970405275277, 2654, 176, 709, 2),
	(27, 5311, 0.5502570068202104, 2655, 1493, 1, 2),
	(27, 5312, -0.49969970405275277, 2656, 10, 667, 2),
	(27, 5313, 0.5502570068202104, 2656, 615, 1, 2),
	(27, 5314, -0.49969970405275277, 2656, 621, 989, 2),
	(27, 5315, 0.5502570068202104, 2657, 1466, 1, 2),
	(27, 5316, -0.49969970405275277, 2658, 13, 1031, 2),
	(27, 5317, 0.5502570068202104, 2658, 520, 1, 2),
	(27, 5318, -0.49969970405275277, 2658, 538, 877, 2),
	(27, 5319, 0.5502570068202104, 2659, 1325, 1, 2),
	(27, 5320, -0.49969970405275277, 2659, 1326, 149, 2),
	(27, 5321, 0.5502570068202104, 2660, 18, 1, 2),
	(27, 5322, -0.49969970405275277, 2660, 28, 107, 2),
	(27, 5323, 0.5502570068202104, 2661, 44, 1, 2),
	(27, 5324, -0.49969970405275277, 2661, 57, 1437, 2),
	(27, 5325, 0.5502570068202104, 2662, 1439, 1, 2),
	(27, 5326, -0.49969970405275277, 2662, 1459, 1101, 2),
	(27, 5327, 0.5502570068202104, 2663, 1227, 1, 2),
	(27, 5328, -0.49969970405275277, 2663, 1228, 709, 2),
	(27, 5329, 0.5502570068202104, 2664, 1018, 1, 2),
	(27, 5330, -0.49969970405275277, 2664, 1049, 471, 2),
	(27, 5331, 0.5502570068202104, 2665, 419, 1, 2),
	(27, 5332, -0.49969970405275277, 2665, 423, 1283, 2),
	(27, 5333, 0.5502570068202104, 2666, 720, 1, 2),
	(27, 5334, -0.49969970405275277, 2666, 736, 625, 2),
	(27, 5335, 0.5502570068202104, 2667, 1179, 1, 2),
	(27, 5336, -0.49969970405275277, 2667, 1185, 1255, 2),
	(27, 5337, 0.5502570068202104, 2668, 5, 1, 2),
	(27, 5338, -0.49969970405275277, 2668, 25, 387, 2),
	(27, 5339, 0.5502570068202104, 2669, 768, 1, 2),
	(27, 5340, -0.49969970405275277, 2669, 786, 1129, 2),
	(27, 5341, 0.5502570068202104, 2670, 501, 1, 2),
	(27, 5342, -0.49969970405275277, 2670, 514, 695, 2),
	(27, 5343, 0.5502570068202104, 2671, 245, 1, 2),
	(27, 5344, -0.49969970405275277, 2671, 250, 1353, 2),
	(27, 5345, 0.5502570068202104, 2672, 796, 1, 2),
	(27, 5346, -0.49969970405275277, 2672, 810, 121, 2),
	(27, 5347, 0.5502570068202104, 2673, 1310, 1, 2),
	(27, 5348, -0.49969970405275277, 2673, 1316, 835, 2),
	(27, 5349, 0.5502570068202104, 2674, 266, 1, 2),
	(27, 5350, -0.49969970405275277, 2674, 291, 1479, 2),
	(27, 5351, 0.5502570068202104, 2675, 456, 1, 2),
	(27, 5352, -0.49969970405275277, 2675, 479, 709, 2),
	(27, 5353, 0.5502570068202104, 2676, 537, 1, 2),
	(27, 5354, -0.49969970405275277, 2676, 547, 961, 2),
	(27, 5355, 0.5502570068202104, 2677, 371, 1, 2),
	(27, 5356, -0.49969970405275277, 2677, 394, 1129, 2),
	(27, 5357, 0.5502570068202104, 2678, 723, 1, 2),
	(27, 5358, -0.49969970405275277, 2678, 725, 611, 2),
	(27, 5359, 0.5502570068202104, 2679, 143, 1, 2),
	(27, 5360, -0.49969970405275277, 2679, 148, 9, 2),
	(27, 5361, 0.5502570068202104, 2680, 187, 1, 2),
	(27, 5362, -0.49969970405275277, 2680, 192, 709, 2),
	(27, 5363, 0.5502570068202104, 2681, 459, 1, 2),
	(27, 5364, -0.49969970405275277, 2681, 483, 1493, 2),
	(27, 5365, 0.5502570068202104, 2682, 763, 1, 2),
	(27, 5366, -0.49969970405275277, 2682, 769, 1073, 2),
	(27, 5367, 0.5502570068202104, 2683, 573, 1, 2),
	(27, 5368, -0.49969970405275277, 2683, 574, 737, 2),
	(27, 5369, 0.5502570068202104, 2684, 671, 1, 2),
	(27, 5370, -0.49969970405275277, 2684, 675, 1101, 2),
	(27, 5371, 0.5502570068202104, 2685, 304, 1, 2),
	(27, 5372, -0.49969970405275277, 2685, 323, 513, 2),
	(27, 5373, 0.5502570068202104, 2686, 820, 1, 2),
	(27, 5374, -0.49969970405275277, 2686, 829, 989, 2),
	(27, 5375, 0.5502570068202104, 2687, 497, 1, 2),
	(27, 5376, -0.49969970405275277, 2687, 513, 569, 2),
	(27, 5377, 0.5502570068202104, 2688, 897, 1, 2),
	(27, 5378, -0.49969970405275277, 2688, 924, 387, 2),
	(27, 5379, 0.5502570068202104, 2689, 679, 1, 2),
	(27, 5380, -0.49969970405275277, 2689, 700, 1451, 2),
	(27, 5381, 0.5502570068202104, 2690, 345, 1, 2),
	(27, 5382, -0.49969970405275277, 2690, 348, 947, 2),
	(27, 5383, 0.5502570068202104, 2691, 14, 1, 2),
	(27, 5384, -0.49969970405275277, 2691, 28, 555, 2),
	(27, 5385, 0.5502570068202104, 2692, 427, 1, 2),
	(27, 5386, -0.49969970405275277, 2692, 436, 1171, 2),
	(27, 5387, 0.5502570068202104, 2693, 488, 1, 2),
	(27, 5388, -0.49969970405275277, 2693, 489, 275, 2),
	(27, 5389, 0.5502570068202104, 2694, 368, 1, 2),
	(27, 5390, -0.49969970405275277, 2694, 388, 667, 2),
	(27, 5391, 0.5502570068202104, 2695, 777, 1, 2),
	(27, 5392, -0.49969970405275277, 2695, 790, 149, 2),
	(27, 5393, 0.5502570068202104, 2696, 1335, 1, 2),
	(27, 5394, -0.49969970405275277, 2696, 1346, 905, 2),
	(27, 5395, 0.5502570068202104, 2697, 1065, 1, 2),
	(27, 5396, -0.49969970405275277, 2697, 1071, 135, 2),
	(27, 5397, 0.5502570068202104, 2698, 1284, 1, 2),
	(27, 5398, -0.49969970405275277, 2698, 1286, 1493, 2),
	(27, 5399, 0.5502570068202104, 2699, 566, 1, 2),
	(27, 5400, -0.49969970405275277, 2699, 570, 219, 2),
	(27, 5401, 0.5502570068202104, 2700, 1016, 1, 2),
	(27, 5402, -0.49969970405275277, 2700, 1017, 863, 2),
	(27, 5403, 0.5502570068202104, 2701, 450, 1, 2),
	(27, 5404, -0.49969970405275277, 2701, 451, 499, 2),
	(27, 5405, 0.5502570068202104, 2702, 871, 1, 2),
	(27, 5406, -0.49969970405275277, 2702, 881, 625, 2),
	(27, 5407, 0.5502570068202104, 2703, 27, 1, 2),
	(27, 5408, -0.49969970405275277, 2703, 30, 1003, 2),
	(27, 5409, 0.5502570068202104, 2704, 525, 1, 2),
	(27, 5410, -0.49969970405275277, 2704, 527, 65, 2),
	(27, 5411, 0.5502570068202104, 2705, 240, 1, 2),
	(27, 5412, -0.49969970405275277, 2705, 245, 443, 2),
	(27, 5413, 0.5502570068202104, 2706, 1025, 1, 2),
	(27, 5414, -0.49969970405275277, 2706, 1031, 289, 2),
	(27, 5415, 0.5502570068202104, 2707, 366, 1, 2),
	(27, 5416, -0.49969970405275277, 2707, 391, 891, 2),
	(27, 5417, 0.5502570068202104, 2708, 957, 1, 2),
	(27, 5418, -0.49969970405275277, 2708, 975, 1241, 2),
	(27, 5419, 0.5502570068202104, 2709, 7, 1, 2),
	(27, 5420, -0.49969970405275277, 2709, 11, 583, 2),
	(27, 5421, 0.5502570068202104, 2710, 679, 1, 2),
	(27, 5422, -0.49969970405275277, 2710, 701, 919, 2),
	(27, 5423, 0.5502570068202104, 2711, 167, 1, 2),
	(27, 5424, -0.49969970405275277, 2711, 199, 219, 2),
	(27, 5425, 0.5502570068202104, 2712, 1441, 1, 2),
	(27, 5426, -0.49969970405275277, 2712, 1442, 65, 2),
	(27, 5427, 0.5502570068202104, 2713, 325, 1, 2),
	(27, 5428, -0.49969970405275277, 2713, 347, 1423, 2),
	(27, 5429, 0.5502570068202104, 2714, 530, 1, 2),
	(27, 5430, -0.49969970405275277, 2714, 531, 583, 2),
	(27, 5431, 0.5502570068202104, 2715, 255, 1, 2),
	(27, 5432, -0.49969970405275277, 2715, 275, 373, 2),
	(27, 5433, 0.5502570068202104, 2716, 309, 1, 2),
	(27, 5434, -0.49969970405275277, 2716, 310, 1367, 2),
	(27, 5435, 0.5502570068202104, 2717, 946, 1, 2),
	(27, 5436, -0.49969970405275277, 2717, 964, 821, 2),
	(27, 5437, 0.5502570068202104, 2718, 1229, 1, 2),
	(27, 5438, -0.49969970405275277, 2718, 1235, 247, 2),
	(27, 5439, 0.5502570068202104, 2719, 992, 1, 2),
	(27, 5440, -0.49969970405275277, 2719, 1011, 121, 2),
	(27, 5441, 0.5502570068202104, 2720, 233, 1, 2),
	(27, 5442, -0.49969970405275277, 2720, 261, 905, 2),
	(27, 5443, 0.5502570068202104, 2721, 470, 1, 2),
	(27, 5444, -0.49969970405275277, 2721, 471, 1255, 2),
	(27, 5445, 0.5502570068202104, 2722, 495, 1, 2),
	(27, 5446, -0.49969970405275277, 2722, 519, 219, 2),
	(27, 5447, 0.5502570068202104, 2723, 354, 1, 2),
	(27, 5448, -0.49969970405275277, 2723, 360, 359, 2),
	(27, 5449, 0.5502570068202104, 2724, 1238, 1, 2),
	(27, 5450, -0.49969970405275277, 2724, 1239, 51, 2),
	(27, 5451, 0.5502570068202104, 2725, 83, 1, 2),
	(27, 5452, -0.49969970405275277, 2725, 114, 1227, 2),
	(27, 5453, 0.5502570068202104, 2726, 321, 1, 2),
	(27, 5454, -0.49969970405275277, 2726, 339, 1087, 2),
	(27, 5455, 0.5502570068202104, 2727, 144, 1, 2),
	(27, 5456, -0.49969970405275277, 2727, 159, 1395, 2),
	(27, 5457, 0.5502570068202104, 2728, 335, 1, 2),
	(27, 5458, -0.49969970405275277, 2728, 357, 821, 2),
	(27, 5459, 0.5502570068202104, 2729, 605, 1, 2),
	(27, 5460, -0.49969970405275277, 2729, 606, 345, 2),
	(27, 5461, 0.5502570068202104, 2730, 467, 1, 2),
	(27, 5462, -0.49969970405275277, 2730, 477, 1283, 2),
	(27, 5463, 0.5502570068202104, 2731, 1461, 1, 2),
	(27, 5464, -0.49969970405275277, 2731, 1479, 597, 2),
	(27, 5465, 0.5502570068202104, 2732, 365, 1, 2),
	(27, 5466, -0.49969970405275277, 2732, 375, 1101, 2),
	(27, 5467, 0.5502570068202104, 2733, 469, 1, 2),
	(27, 5468, -0.49969970405275277, 2733, 514, 443, 2),
	(27, 5469, 0.5502570068202104, 2734, 50, 1, 2),
	(27, 5470, -0.49969970405275277, 2734, 53, 1227, 2),
	(27, 5471, 0.5502570068202104, 2735, 584, 1, 2),
	(27, 5472, -0.49969970405275277, 2735, 586, 653, 2),
	(27, 5473, 0.5502570068202104, 2736, 464, 1, 2),
	(27, 5474, -0.49969970405275277, 2736, 475, 443, 2),
	(27, 5475, 0.5502570068202104, 2737, 840, 1, 2),
	(27, 5476, -0.49969970405275277, 2737, 855, 1073, 2),
	(27, 5477, 0.5502570068202104, 2738, 690, 1, 2),
	(27, 5478, -0.49969970405275277, 2738, 691, 261, 2),
	(27, 5479, 0.5502570068202104, 2739, 1446, 1, 2),
	(27, 5480, -0.49969970405275277, 2739, 1457, 877, 2),
	(27, 5481, 0.5502570068202104, 2740, 676, 1, 2),
	(27, 5482, -0.49969970405275277, 2740, 703, 1087, 2),
	(27, 5483, 0.5502570068202104, 2741, 763, 1, 2),
	(27, 5484, -0.49969970405275277, 2741, 772, 415, 2),
	(27, 5485, 0.5502570068202104, 2742, 785, 1, 2),
	(27, 5486, -0.49969970405275277, 2742, 788, 289, 2),
	(27, 5487, 0.5502570068202104, 2743, 361, 1, 2),
	(27, 5488, -0.49969970405275277, 2743, 380, 219, 2),
	(27, 5489, 0.5502570068202104, 2744, 491, 1, 2),
	(27, 5490, -0.49969970405275277, 2744, 494, 373, 2),
	(27, 5491, 0.5502570068202104, 2745, 1318, 1, 2),
	(27, 5492, -0.49969970405275277, 2745, 1331, 1451, 2),
	(27, 5493, 0.5502570068202104, 2746, 804, 1, 2),
	(27, 5494, -0.49969970405275277, 2746, 805, 779, 2),
	(27, 5495, 0.5502570068202104, 2747, 535, 1, 2),
	(27, 5496, -0.49969970405275277, 2747, 547, 667, 2),
	(27, 5497, 0.5502570068202104, 2748, 1105, 1, 2),
	(27, 5498, -0.49969970405275277, 2748, 1120, 695, 2),
	(27, 5499, 0.5502570068202104, 2749, 1026, 1, 2),
	(27, 5500, -0.49969970405275277, 2749, 1030, 723, 2),
	(27, 5501, 0.5502570068202104, 2750, 526, 1, 2),
	(27, 5502, -0.49969970405275277, 2750, 560, 37, 2),
	(27, 5503, 0.5502570068202104, 2751, 1077, 1, 2),
	(27, 5504, -0.49969970405275277, 2751, 1082, 163, 2),
	(27, 5505, 0.5502570068202104, 2752, 1281, 1, 2),
	(27, 5506, -0.49969970405275277, 2752, 1324, 1395, 2),
	(27, 5507, 0.5502570068202104, 2753, 929, 1, 2),
	(27, 5508, -0.49969970405275277, 2753, 941, 583, 2),
	(27, 5509, 0.5502570068202104, 2754, 704, 1, 2),
	(27, 5510, -0.49969970405275277, 2754, 711, 863, 2),
	(27, 5511, 0.5502570068202104, 2755, 663, 1, 2),
	(27, 5512, -0.49969970405275277, 2755, 669, 443, 2),
	(27, 5513, 0.5502570068202104, 2756, 737, 1, 2),
	(27, 5514, -0.49969970405275277, 2756, 755, 191, 2),
	(27, 5515, 0.5502570068202104, 2757, 187, 1, 2),
	(27, 5516, -0.49969970405275277, 2757, 256, 1297, 2),
	(27, 5517, 0.5502570068202104, 2758, 735, 1, 2),
	(27, 5518, -0.49969970405275277, 2758, 739, 625, 2),
	(27, 5519, 0.5502570068202104, 2759, 1481, 1, 2),
	(27, 5520, -0.49969970405275277, 2759, 1488, 1199, 2),
	(27, 5521, 0.5502570068202104, 2760, 1347, 1, 2),
	(27, 5522, -0.49969970405275277, 2760, 1349, 1255, 2),
	(27, 5523, 0.5502570068202104, 2761, 1048, 1, 2),
	(27, 5524, -0.49969970405275277, 2761, 1059, 247, 2),
	(27, 5525, 0.5502570068202104, 2762, 686, 1, 2),
	(27, 5526, -0.49969970405275277, 2762, 712, 1493, 2);


--
-- Data for Name: watch; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.watch VALUES
	(true, '2027-01-02 19:32:00.705386+00', '2027-01-02 19:31:59.710514+00');


--
-- Data for Name: weights; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.weights VALUES
	(1, '1', '{-0.2029726160229614,0.13887053727511814,-0.080001853280287,0.11399209389866771}', 0.030555555555555558, '{-0.2810918017051377,0.13869272608782604,-0.026343574870547573,0.08972450198698359}', 0.1, NULL, NULL, NULL),
	(2, '1', '{-3.425,3.0999999999999996,-2.6999999999999997,0.10000000000000098}', 1, '{-8.55,4.699999999999999,-7.125,3.1000000000000014}', 3, NULL, NULL, NULL),
	(3, '1', '{-19.957812499999893,9.272569444444441,-6.05208333333333,1.5118055555555558}', 0, '{-28.09999999999989,10.299999999999995,-6.074999999999999,1.0999999999999976}', 0, NULL, NULL, NULL),
	(4, '1', '{-19.184407900175593,6.6691216520616,-0.900098145544524,3.232955487058714}', 0.2999999999999998, '{-19.184407900175593,6.6691216520616,-0.900098145544524,3.232955487058714}', 0.2999999999999998, NULL, NULL, NULL),
	(5, '1', '{-3.3999999999999995,3.5,-2.550000000000001,0.40000000000000013}', -2, '{-3.3999999999999995,3.5,-2.550000000000001,0.40000000000000013}', -2, NULL, NULL, NULL),
	(6, '1', '{-3.3899999999999992,1.575000000000001,-1.1925000000000003,0.18000000000000005}', -0.2999999999999999, '{-3.3899999999999992,1.575000000000001,-1.1925000000000003,0.18000000000000005}', -0.2999999999999999, NULL, NULL, NULL),
	(7, '1', NULL, 0, NULL, 0, NULL, '{1,2,3,7,8,9,11,12,19,20,22,24}', '{-1,1,-4,-5,4,-1,-1,3,-5,3,1,5}'),
	(8, '1', '{-2.977286166221798,1.3550990583529785,-1.5842938388788441,1.737751299897925}', 1.0305555555555554, '{-2.977286166221798,1.3550990583529785,-1.5842938388788441,1.737751299897925}', 1.0305555555555554, NULL, NULL, NULL),
	(9, '1', '{-1.0786176028360102,1.0836845605583343,-0.853512497396372,0.5114277092809362}', -0.019444444444444597, '{-1.1495487452460258,1.3205922402968964,-0.8500981455445202,0.7835883984511189}', 0.7, '{1,2,3,4}', NULL, NULL),
	(10, '1', '{-1.7082146294400788,1.6938765540223861,-1.4403180529519275,0.7449895939504156}', 0.001388888888888773, '{-1.7405894338219257,2.15721397232304,-1.5916077354916103,1.0557315067492905}', 0.9805555555555554, '{1,2,3,4}', NULL, NULL),
	(11, '1', NULL, -0.03472222222222232, NULL, 1, NULL, '{1,2,3,6,7,8,9,12,13,15,16,17,18,19,20,22,23,24}', '{-2.1666666666666665,0.9930555555555556,-0.1527777777777778,1.5972222222222223,-3.25,2.5902777777777777,-0.9444444444444444,2.1944444444444446,-2.166666666666667,-0.23611111111111116,0.22916666666666663,-0.8888888888888888,0.8819444444444444,-2.75,2.4722222222222223,0.8958333333333335,-1.875,2.5416666666666665}'),
	(12, '0', '{-0.7896953786967577,2.6239042155207213,-1.778761245793278,-0.4061674649657574}', -1, '{-0.7896953786967577,2.6239042155207213,-1.778761245793278,-0.4061674649657574}', -1, NULL, NULL, NULL),
	(12, '1', '{1.3940681991704582,-1.0515089249582115,0.5549413381751449,1.8518029817188806}', 0, '{1.3940681991704582,-1.0515089249582115,0.5549413381751449,1.8518029817188806}', 0, NULL, NULL, NULL),
	(12, '2', '{-1.2806618575712743,-1.7914596499288045,0.9785197508885403,-0.8363843193044871}', -2, '{-1.2806618575712743,-1.7914596499288045,0.9785197508885403,-0.8363843193044871}', -2, NULL, NULL, NULL),
	(13, '0', '{-4.075,18.4,-13.8,0.8000000000000016}', 3, '{-4.075,18.4,-13.8,0.8000000000000016}', 3, NULL, NULL, NULL),
	(13, '1', '{6.8500000000000005,-17.050000000000004,5.325000000000001,9.100000000000003}', -4, '{6.8500000000000005,-17.050000000000004,5.325000000000001,9.100000000000003}', -4, NULL, NULL, NULL),
	(13, '2', '{-2.775,-1.35,8.475,-9.9}', 1, '{-2.775,-1.35,8.475,-9.9}', 1, NULL, NULL, NULL),
	(14, '0', NULL, -0.19444444444444445, NULL, 0, NULL, '{1,2,3,4,11,13,18,19,22}', '{1,-0.9861111111111112,-0.9722222222222222,0.9583333333333334,-1.3888888888888888,0.8333333333333334,-0.7638888888888888,0.75,0.375}'),
	(14, '1', NULL, -0.013888888888888888, NULL, 0, NULL, '{1,2,4,5,7,8,9,11,12}', '{-1,0.9861111111111112,-0.9583333333333334,0.9444444444444444,-0.5833333333333333,1.4722222222222223,-0.8888888888888888,0.8611111111111112,-0.8472222222222222}'),
	(14, '2', NULL, -0.041666666666666664, NULL, 0, NULL, '{1,3,8,9}', '{-1,0.9722222222222222,-0.9027777777777778,0.8888888888888888}'),
	(15, '0', NULL, 2, NULL, 2, NULL, '{1,2,4,7,10,11,22,24}', '{1,-1,1,1,1,-1,1,-1}'),
	(15, '1', NULL, -1, NULL, -1, NULL, '{2,4,7,10,11,14,22}', '{1,-1,-1,-1,1,1,-1}'),
	(15, '2', NULL, -1, NULL, -1, NULL, '{1,14,24}', '{-1,-1,1}'),
	(16, '0', '{-0.10701754385964914,0.16116504854368932,-0.18387096774193548,-0.08671875}', 0, '{-0.10701754385964914,0.16116504854368932,-0.18387096774193548,-0.08671875}', 0, '{1,2,3,4}', NULL, NULL),
	(16, '1', '{0.3008771929824561,-0.18640776699029127,0.09758064516129032,0.20390624999999993}', -0.1, '{0.3008771929824561,-0.18640776699029127,0.09758064516129032,0.20390624999999993}', -0.1, '{1,2,3,4}', NULL, NULL),
	(16, '2', '{-0.12719298245614036,-0.03398058252427185,0.11451612903225808,-0.05781249999999999}', 0, '{-0.12719298245614036,-0.03398058252427185,0.11451612903225808,-0.05781249999999999}', 0, '{1,2,3,4}', NULL, NULL),
	(17, 'yes', '{0.8451542547285168,-1.5583874449479587,0.6416889479197478,7.123562511632993,0.7071067811865477}', -1, '{0.8451542547285168,-1.5583874449479587,0.6416889479197478,7.123562511632993,0.7071067811865477}', -1, NULL, NULL, NULL),
	(22, '1', '{-7.165364583333336,5.75,-2.6289062499999996,1.6802083333333344}', -0.875, '{-10.200000000000003,5.35,0.9750000000000001,1.5543122344752192e-15}', 0, NULL, NULL, NULL);


--
-- Data for Name: workers; Type: TABLE DATA; Schema: perceptron; Owner: -
--

INSERT INTO perceptron.workers OVERRIDING SYSTEM VALUE VALUES
	(1, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.483569+00', '2027-01-02 19:31:55.483569+00', '2027-01-02 19:31:55.519523+00'),
	(2, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.554451+00', '2027-01-02 19:31:55.554451+00', '2027-01-02 19:31:55.588075+00'),
	(3, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.626743+00', '2027-01-02 19:31:55.626743+00', '2027-01-02 19:31:55.658125+00'),
	(4, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.692531+00', '2027-01-02 19:31:55.692531+00', '2027-01-02 19:31:55.715522+00'),
	(5, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.756416+00', '2027-01-02 19:31:55.756416+00', '2027-01-02 19:31:55.77878+00'),
	(6, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.817621+00', '2027-01-02 19:31:55.817621+00', '2027-01-02 19:31:55.84437+00'),
	(7, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.879342+00', '2027-01-02 19:31:55.879342+00', '2027-01-02 19:31:55.908274+00'),
	(8, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:55.948294+00', '2027-01-02 19:31:55.948294+00', '2027-01-02 19:31:55.988879+00'),
	(9, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.0192+00', '2027-01-02 19:31:56.0192+00', '2027-01-02 19:31:56.04274+00'),
	(10, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.08516+00', '2027-01-02 19:31:56.08516+00', '2027-01-02 19:31:56.136058+00'),
	(11, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.188597+00', '2027-01-02 19:31:56.188597+00', '2027-01-02 19:31:56.226677+00'),
	(12, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.26323+00', '2027-01-02 19:31:56.26323+00', '2027-01-02 19:31:56.302903+00'),
	(13, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.346266+00', '2027-01-02 19:31:56.346266+00', '2027-01-02 19:31:56.378209+00'),
	(14, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.423499+00', '2027-01-02 19:31:56.423499+00', '2027-01-02 19:31:56.456741+00'),
	(15, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.498251+00', '2027-01-02 19:31:56.498251+00', '2027-01-02 19:31:56.531713+00'),
	(16, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.57051+00', '2027-01-02 19:31:56.57051+00', '2027-01-02 19:31:56.603282+00'),
	(17, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.649996+00', '2027-01-02 19:31:56.649996+00', '2027-01-02 19:31:56.685921+00'),
	(18, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.762668+00', '2027-01-02 19:31:56.762668+00', '2027-01-02 19:31:56.812051+00'),
	(19, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.852456+00', '2027-01-02 19:31:56.852456+00', '2027-01-02 19:31:56.88332+00'),
	(20, 'example', 1, 'devel go1.26.8 linux/amd64', '{default}', 2, 1073741824, '2027-01-02 19:31:56.966002+00', '2027-01-02 19:31:56.966002+00', '2027-01-02 19:31:56.99364+00'),
	(21, 'example', 1, 'devel go1.26.8 linux/amd64', '{stopped}', 2, 1073741824, '2027-01-02 19:31:58.363247+00', '2027-01-02 19:31:58.363247+00', '2027-01-02 19:31:58.428072+00'),
	(22, 'example', 1, 'devel go1.26.8 linux/amd64', '{stopped}', 2, 1073741824, '2027-01-02 19:31:58.702438+00', '2027-01-02 19:32:00.704405+00', '2027-01-02 19:32:00.812905+00'),
	(23, 'example', 1, 'devel go1.26.8 linux/amd64', '{waiting}', 2, 1073741824, '2027-01-02 19:32:00.952634+00', '2027-01-02 19:32:00.952634+00', '2027-01-02 19:32:00.994787+00');


--
-- Data for Name: river_job; Type: TABLE DATA; Schema: perceptron_queue; Owner: -
--

INSERT INTO perceptron_queue.river_job VALUES
	(1, 'completed', 1, 25, '2027-01-02 19:31:55.495779+00', '2027-01-02 19:31:55.475411+00', '2027-01-02 19:31:55.511238+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 1}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(2, 'completed', 1, 25, '2027-01-02 19:31:55.567166+00', '2027-01-02 19:31:55.549459+00', '2027-01-02 19:31:55.580573+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 2}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(3, 'completed', 1, 25, '2027-01-02 19:31:55.637919+00', '2027-01-02 19:31:55.62076+00', '2027-01-02 19:31:55.6477+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 3}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(4, 'completed', 1, 25, '2027-01-02 19:31:55.701495+00', '2027-01-02 19:31:55.685318+00', '2027-01-02 19:31:55.711112+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 4}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(5, 'completed', 1, 25, '2027-01-02 19:31:55.76312+00', '2027-01-02 19:31:55.747968+00', '2027-01-02 19:31:55.772263+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 5}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(6, 'completed', 1, 25, '2027-01-02 19:31:55.82545+00', '2027-01-02 19:31:55.810376+00', '2027-01-02 19:31:55.835574+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 6}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(7, 'completed', 1, 25, '2027-01-02 19:31:55.890896+00', '2027-01-02 19:31:55.872052+00', '2027-01-02 19:31:55.899749+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 7}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(8, 'completed', 1, 25, '2027-01-02 19:31:55.964653+00', '2027-01-02 19:31:55.941734+00', '2027-01-02 19:31:55.978925+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 8}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(9, 'completed', 1, 25, '2027-01-02 19:31:56.028074+00', '2027-01-02 19:31:56.011722+00', '2027-01-02 19:31:56.036127+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 9}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(10, 'completed', 1, 25, '2027-01-02 19:31:56.099678+00', '2027-01-02 19:31:56.075692+00', '2027-01-02 19:31:56.122615+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 10}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(11, 'completed', 1, 25, '2027-01-02 19:31:56.202127+00', '2027-01-02 19:31:56.182799+00', '2027-01-02 19:31:56.216035+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 11}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(12, 'completed', 1, 25, '2027-01-02 19:31:56.283455+00', '2027-01-02 19:31:56.254402+00', '2027-01-02 19:31:56.29442+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 12}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(13, 'completed', 1, 25, '2027-01-02 19:31:56.359385+00', '2027-01-02 19:31:56.338409+00', '2027-01-02 19:31:56.371899+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 13}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(14, 'completed', 1, 25, '2027-01-02 19:31:56.437879+00', '2027-01-02 19:31:56.414391+00', '2027-01-02 19:31:56.448915+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 14}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(15, 'completed', 1, 25, '2027-01-02 19:31:56.509077+00', '2027-01-02 19:31:56.488106+00', '2027-01-02 19:31:56.520958+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 15}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(16, 'completed', 1, 25, '2027-01-02 19:31:56.584157+00', '2027-01-02 19:31:56.564311+00', '2027-01-02 19:31:56.594317+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 16}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(17, 'completed', 1, 25, '2027-01-02 19:31:56.660144+00', '2027-01-02 19:31:56.635605+00', '2027-01-02 19:31:56.677044+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 17}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(18, 'completed', 1, 25, '2027-01-02 19:31:56.772801+00', '2027-01-02 19:31:56.752405+00', '2027-01-02 19:31:56.79046+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 18}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(19, 'completed', 1, 25, '2027-01-02 19:31:56.772801+00', '2027-01-02 19:31:56.752405+00', '2027-01-02 19:31:56.78884+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 19}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(20, 'completed', 1, 25, '2027-01-02 19:31:56.788997+00', '2027-01-02 19:31:56.752405+00', '2027-01-02 19:31:56.792678+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 20}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(21, 'completed', 1, 25, '2027-01-02 19:31:56.790604+00', '2027-01-02 19:31:56.752405+00', '2027-01-02 19:31:56.798755+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 21}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(22, 'completed', 1, 25, '2027-01-02 19:31:56.800161+00', '2027-01-02 19:31:56.793294+00', '2027-01-02 19:31:56.805683+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 22}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(23, 'cancelled', 1, 25, '2027-01-02 19:31:56.867808+00', '2027-01-02 19:31:56.842829+00', '2027-01-02 19:31:56.874852+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 23}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(24, 'cancelled', 0, 25, NULL, '2027-01-02 19:31:56.907513+00', '2027-01-02 19:31:56.933377+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 24}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(25, 'completed', 1, 25, '2027-01-02 19:31:56.97532+00', '2027-01-02 19:31:56.960123+00', '2027-01-02 19:31:56.986172+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 25}', NULL, NULL, 'train', '{}', 'default', '{}', NULL, NULL),
	(26, 'completed', 1, 25, '2027-01-02 19:31:58.373376+00', '2027-01-02 19:31:58.34349+00', '2027-01-02 19:31:58.418907+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 26}', NULL, NULL, 'train', '{}', 'stopped', '{}', NULL, NULL),
	(27, 'cancelled', 1, 25, '2027-01-02 19:31:58.732494+00', '2027-01-02 19:31:58.496087+00', '2027-01-02 19:32:00.80576+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 27}', NULL, NULL, 'train', '{}', 'stopped', '{}', NULL, NULL),
	(28, 'available', 0, 25, NULL, '2027-01-02 19:32:00.80576+00', NULL, '2000-01-01 00:00:00+00', 2, '{"job_id": 27}', NULL, NULL, 'train', '{}', 'stopped', '{}', NULL, NULL),
	(29, 'completed', 1, 25, '2027-01-02 19:32:00.967757+00', '2027-01-02 19:32:00.935961+00', '2027-01-02 19:32:00.98532+00', '2000-01-01 00:00:00+00', 2, '{"job_id": 28}', NULL, NULL, 'train', '{}', 'waiting', '{}', NULL, NULL),
	(30, 'available', 0, 25, NULL, '2027-01-02 19:32:01.075292+00', NULL, '2000-01-01 00:00:00+00', 2, '{"job_id": 29}', NULL, NULL, 'train', '{}', 'waiting', '{}', NULL, NULL);


--
-- Data for Name: river_leader; Type: TABLE DATA; Schema: perceptron_queue; Owner: -
--



--
-- Data for Name: river_migration; Type: TABLE DATA; Schema: perceptron_queue; Owner: -
--

INSERT INTO perceptron_queue.river_migration VALUES
	('main', 1, '2027-01-02 19:31:55.108032+00'),
	('main', 2, '2027-01-02 19:31:55.111644+00'),
	('main', 3, '2027-01-02 19:31:55.121365+00'),
	('main', 4, '2027-01-02 19:31:55.122316+00'),
	('main', 5, '2027-01-02 19:31:55.12595+00'),
	('main', 6, '2027-01-02 19:31:55.139942+00'),
	('main', 7, '2027-01-02 19:31:55.142597+00'),
	('main', 8, '2027-01-02 19:31:55.148729+00');


--
-- Data for Name: river_notification; Type: TABLE DATA; Schema: perceptron_queue; Owner: -
--



--
-- Data for Name: river_queue; Type: TABLE DATA; Schema: perceptron_queue; Owner: -
--

INSERT INTO perceptron_queue.river_queue VALUES
	('default', '2027-01-02 19:31:55.492679+00', '{}', NULL, '2027-01-02 19:31:56.973686+00'),
	('stopped', '2027-01-02 19:31:58.370073+00', '{}', NULL, '2027-01-02 19:31:58.726841+00'),
	('waiting', '2027-01-02 19:32:00.959962+00', '{}', NULL, '2027-01-02 19:32:00.959962+00');


--
-- Data for Name: customers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.customers VALUES
	(1, 'plus', 10.5, false, 'yes'),
	(2, 'basic', NULL, false, 'no'),
	(3, 'café', 15.0, true, 'yes'),
	(4, 'café', 9.0, false, 'no'),
	(5, 'basic', 3.0, false, 'no'),
	(6, 'plus', 13.5, true, 'yes'),
	(7, 'basic', 7.5, false, 'yes'),
	(8, 'plus', 1.5, false, 'no'),
	(9, 'basic', 12.0, true, 'yes'),
	(10, 'café', 6.0, false, 'no'),
	(11, 'café', 0.0, false, 'no'),
	(12, 'basic', 10.5, true, 'yes'),
	(13, 'plus', NULL, false, 'no'),
	(14, 'basic', 15.0, false, 'yes'),
	(15, 'plus', 9.0, true, 'yes'),
	(16, 'basic', 3.0, false, 'no'),
	(17, 'café', 13.5, false, 'yes'),
	(18, 'café', 7.5, true, 'yes'),
	(19, 'basic', 1.5, false, 'no'),
	(20, 'plus', 12.0, false, 'yes'),
	(21, 'basic', 6.0, true, 'no'),
	(22, 'plus', 0.0, false, 'no'),
	(23, 'basic', 10.5, false, 'yes'),
	(24, 'café', NULL, true, 'no');


--
-- Data for Name: churn; Type: TABLE DATA; Schema: recorded; Owner: -
--

INSERT INTO recorded.churn VALUES
	(1, 'yes', 3.8725714285714323, 'yes'),
	(2, 'yes', 0.08823529411764852, 'yes'),
	(3, 'yes', 7.684235294117661, 'yes'),
	(4, 'no', -3.351764705882349, 'no'),
	(5, 'no', -7.744907563025215, 'no'),
	(6, 'yes', 10.140571428571436, 'yes'),
	(7, 'no', -0.5929075630252096, 'no'),
	(8, 'no', -10.431428571428581, 'no'),
	(9, 'yes', 8.059092436974797, 'yes'),
	(10, 'no', -8.119764705882353, 'no'),
	(11, 'no', -17.655764705882362, 'no'),
	(12, 'yes', 5.675092436974795, 'yes'),
	(13, 'no', -0.2142857142857143, 'no'),
	(14, 'yes', 11.327092436974802, 'yes'),
	(15, 'yes', 2.98857142857143, 'yes'),
	(16, 'no', -7.744907563025215, 'no'),
	(17, 'yes', 3.800235294117657, 'yes'),
	(18, 'no', -4.235764705882351, 'no'),
	(19, 'no', -10.12890756302522, 'no'),
	(20, 'yes', 6.2565714285714344, 'yes'),
	(21, 'no', -1.4769075630252118, 'no'),
	(22, 'no', -12.815428571428583, 'no'),
	(23, 'yes', 4.175092436974795, 'yes'),
	(24, 'no', -3.554621848739493, 'no');


--
-- Data for Name: commands; Type: TABLE DATA; Schema: recorded; Owner: -
--

INSERT INTO recorded.commands VALUES
	('{predict,1,1,--scores}', 'id,prediction,score
k0,0,-0.674873763044044
k1,1,0.9453716826949182
k2,0,-0.14538453969321136
k3,1,0.40515852796721274
k4,0,-0.49376354141553325
k5,1,0.027157562645526843
k6,0,-0.05062156606870201
k7,1,0.3165835767177704
k8,0,-0.13120299703523292
k9,1,0.7066860946227844
k10,0,-0.16648154924408148
k11,0,-0.0035691131134265516
k12,0,-0.5506601490399002
k13,1,0.1949929126964836
k14,0,-0.20683789121111812
k15,1,0.2185030495606916
k16,0,-0.0495662691664063
k17,1,0.11461040903639413
k18,1,0.057992655949776456
k19,1,0.18299797878009455
k20,0,-0.13356658747822933
k21,1,0.3601698731524742
k22,0,-0.09461388359062167
k23,0,-0.09574914039028667
'),
	('{predict,2,1,--scores}', 'id,prediction,score
k0,0,-10.215625000000003
k1,1,19.365000000000006
k2,0,-10.744999999999997
k3,1,2.898125000000006
k4,0,-13.461874999999997
k5,1,4.0375
k6,0,-0.28562499999999647
k7,1,3.6574999999999984
k8,0,-9.53
k9,1,13.326250000000005
k10,0,-2.4081250000000054
k11,1,1.405
k12,0,-5.014375000000004
k13,1,4.733750000000006
k14,0,-16.009999999999998
k15,1,10.105624999999998
k16,0,-10.678124999999994
k17,1,11.53
k18,1,2.9312500000000012
k19,1,13.566875000000003
k20,0,-9.7325
k21,1,3.904375000000006
k22,0,-4.184374999999994
k23,0,-6.492499999999999
'),
	('{predict,3,1,--scores}', 'id,prediction,score
k0,0,-48.59687934027766
k1,1,73.34475694444428
k2,0,-26.326562499999984
k3,1,21.817087673611013
k4,0,-48.63081163194424
k5,1,6.8085937499999964
k6,0,-5.186705729166598
k7,1,19.059687499999924
k8,0,-23.603124999999988
k9,1,52.15943576388879
k10,0,-13.100681423611075
k11,1,0.9078124999999995
k12,0,-34.738658854166545
k13,1,13.042769097222306
k14,0,-38.12812499999998
k15,1,24.808893229166674
k16,0,-21.973407118055555
k17,1,23.603124999999988
k18,1,5.774921875000013
k19,1,28.322530381944517
k20,0,-24.057031249999987
k21,1,20.69740885416663
k22,0,-13.116453993055519
k23,0,-16.79453124999999
'),
	('{predict,4,1,--scores}', 'id,prediction,score
k0,0,-48.614867025671344
k1,1,69.80747893624824
k2,0,-3.6154269331186795
k3,1,33.11854169007187
k4,0,-22.859358104814834
k5,1,1.3126104137375894
k6,1,1.9186397097284784
k7,1,24.72897299196227
k8,0,-3.210382767623644
k9,1,54.36488524846535
k10,0,-10.59594326377195
k11,1,0.43501472183167844
k12,0,-39.80124425179547
k13,1,23.28765568924052
k14,0,-5.370618316930502
k15,1,16.01068852922808
k16,1,4.807352423424308
k17,1,3.8103827676236435
k18,1,6.303726638490318
k19,1,14.939391794529264
k20,0,-3.2778901285394832
k21,1,31.802282318889453
k22,0,-1.4578640864012238
k23,0,-2.1977723538860543
'),
	('{predict,5,1,--scores}', 'id,prediction,score
k0,0,-15.39
k1,1,19.461250000000003
k2,0,-13.092500000000005
k3,1,1.4050000000000002
k4,0,-14.598750000000004
k5,1,0.8687500000000012
k6,0,-2.039999999999999
k7,1,1.7374999999999954
k8,0,-11.945000000000004
k9,1,13.184999999999999
k10,0,-5.5850000000000035
k11,0,-1.6174999999999997
k12,0,-9.504999999999999
k13,1,5.0425
k14,0,-18.06500000000001
k15,1,8.19
k16,0,-12.533750000000005
k17,1,7.945000000000004
k18,1,0.5950000000000002
k19,1,12.206250000000006
k20,0,-12.136250000000004
k21,1,3.085000000000001
k22,0,-6.533749999999999
k23,0,-9.076250000000002
'),
	('{predict,6,1,--scores}', 'id,prediction,score
k0,0,-8.232000000000003
k1,1,11.859937500000003
k2,0,-5.487375000000001
k3,1,2.952749999999999
k4,0,-9.483562499999998
k5,1,1.0415625000000006
k6,0,-1.480499999999999
k7,1,2.582625
k8,0,-4.950750000000001
k9,1,8.114250000000002
k10,0,-2.639249999999999
k11,0,-0.12112499999999984
k12,0,-5.862749999999999
k13,1,1.213875000000004
k14,0,-7.812750000000002
k15,1,3.9600000000000044
k16,0,-4.873312500000002
k17,1,4.3507500000000014
k18,1,0.5887500000000012
k19,1,4.723687500000004
k20,0,-5.040187500000001
k21,1,2.6857500000000005
k22,0,-2.8348125000000013
k23,0,-3.6091875000000004
'),
	('{predict,7,1,--scores}', 'id,prediction,score
k0,0,-3.691488872084589
k1,1,7.447798642052286
k2,0,-1.1877974796681734
k3,1,2.173590565844833
k4,0,-3.3868989585600513
k5,1,0.3085656626072213
k6,0,-0.33474807724141087
k7,1,2.4145735731155638
k8,0,-1.0644075699909745
k9,1,5.54415799463506
k10,0,-0.5323255470789539
k11,1,0.04104174667319249
k12,0,-2.822539222147597
k13,1,2.060597024192278
k14,0,-1.7268894707560616
k15,1,2.2974316706280415
k16,0,-0.99103291019797
k17,1,1.0812915699061358
k18,1,0.5348909990097956
k19,1,2.244871628508636
k20,0,-1.084952820331293
k21,1,2.1812392818205817
k22,0,-1.0710012717312294
k23,0,-0.7569575019111703
'),
	('{predict,8,1,--scores}', 'id,prediction,score
k0,0,-7.900009193379686
k1,1,14.095997464682954
k2,0,-1.8511857799053884
k3,1,7.320284518791212
k4,0,-7.614344560164053
k5,1,1.5657024354807807
k6,1,0.24734253393168704
k7,1,4.306668993816895
k8,0,-1.5703456526133746
k9,1,10.13496764319638
k10,0,-2.7905100524142994
k11,1,0.9572154930147502
k12,0,-6.943179716193736
k13,1,2.1023364263536806
k14,0,-3.0681596648374483
k15,1,2.712280714381123
k16,1,0.21830811103167524
k17,1,3.2975498871148656
k18,1,1.5096518514989983
k19,1,3.616634393217642
k20,0,-1.6171523404953767
k21,1,6.260410831759632
k22,1,0.6111143294477586
k23,0,-0.8682453343833396
'),
	('{predict,9,3,--scores}', 'prediction,score
0,-1.6632236762070998
1,2.3646782551147796
0,-0.608774502170511
1,0.7333659407876131
0,-1.184908302669153
1,0.13296850151919326
0,-0.09895279165018289
1,0.7415504927957001
0,-0.5478093237850559
1,1.7809378788601793
0,-0.3033221050144449
1,0.0008772816840404499
0,-1.1776701032441992
1,0.6867110575441053
0,-0.8729569418408166
1,0.8393722364447813
0,-0.4892850529629792
1,0.5089204348961667
1,0.20613805870927232
1,0.8172399343791077
0,-0.5579701868492983
1,0.7507417643946395
0,-0.4146609051699664
0,-0.39539637782141795
'),
	('{predict,10,3,--scores}', 'prediction,score
0,-2.551882946468597
1,3.7214487057255483
0,-0.9931164333874422
1,1.149050486646308
0,-1.9353209360518653
1,0.25858854120173297
0,-0.15758561462740395
1,1.163099117876846
0,-0.8902365724623045
1,2.7862286590337764
0,-0.46231440810288477
1,0.03568217586393466
0,-1.7934314834033809
1,1.0281149023153473
0,-1.4389291640630386
1,1.3457186812976443
0,-0.8136583818162378
1,0.893014350240082
1,0.34384493917485803
1,1.3256765351251518
0,-0.9073832159498274
1,1.1624261132060072
0,-0.6465470842295252
0,-0.6330369201494602
'),
	('{predict,11,3,--scores}', 'prediction,score
0,-1.4316555387294887
1,1.314913684079034
0,-0.4809756355859971
1,0.25565419289992053
0,-0.28879794239642065
1,0.04415326815041931
1,0.21669447854918822
1,0.3010848794259675
0,-0.46523409283380435
1,1.0974976866970059
0,-0.46935368199443195
0,-0.09443806283300482
0,-1.083317193249683
1,0.7394180190249664
0,-0.4958184318142411
1,0.6566441035996731
0,-0.537566680654205
1,0.4530323425064362
1,0.24085451447239636
1,1.289916699274063
0,-0.46821047772352253
1,0.45944301835853807
0,-0.18867756679654923
0,-0.40310000361110054
'),
	('{predict,12,2,--scores}', 'id,prediction,score_0,score_1,score_2
k0,0,1.4270607319233437,-2.3187902723683766,-2.644049297968003
k1,1,-1.7525304128469528,3.4645778417959585,-3.2104660302308528
k2,2,-4.521543451693728,-1.326877694915341,2.6633379567106914
k3,0,1.1950372510948633,-0.7673597199283718,-2.3979318781619026
k4,1,-4.0992878992774795,5.636321040801111,-5.105918027504699
k5,2,-3.1052578508614626,-1.76873318756384,1.884220783683145
k6,0,4.782412040134331,-0.802395871447777,-6.379531862899937
k7,1,-4.636647350966771,1.7644312973607619,-0.47221577691026306
k8,2,-4.264036978815135,-1.4072150572150681,2.5216802888875014
k9,0,6.434024965998657,-2.8269851229519016,-6.0839536599290565
k10,1,-0.5815569991927834,0.25511070013447007,-3.0657927425190454
k11,2,-3.663188542098416,-1.5946689025810978,2.191145730633391
k12,0,4.1643436954418585,-3.3360196076947664,-4.731167392867099
k13,1,-4.00940160370092,5.562726318554977,-5.217152714005463
k14,2,-5.637404834167635,-0.9787491249498567,3.277187850611183
k15,0,6.713016996923933,-4.438620837254753,-6.417696154932058
k16,1,-5.62784817346782,4.826708994529981,-0.8393584376235996
k17,2,-1.5173012681101348,-2.26414692174549,1.0106651654401388
k18,0,6.339352404155808,-3.032767340911191,-5.85861447748872
k19,1,-3.652801241942367,5.460360857576754,-4.877245752862172
k20,2,-4.3069547242949,-1.3938254968317803,2.5452899001913663
k21,0,2.044393614966556,-0.11135907780636978,-4.242324735954303
k22,1,-5.189624600207065,5.900733202778367,-2.0329758267427107
k23,2,-5.336980615809275,-1.0724760476328719,3.111920571484127
'),
	('{predict,13,2,--scores}', 'id,prediction,score_0,score_1,score_2
k0,0,29.023124999999997,-26.931250000000006,-2.091875
k1,1,5.182500000000019,104.84562500000004,-110.028125
k2,2,-98.43,35.13875000000001,63.29124999999999
k3,0,33.17437500000001,26.333750000000016,-59.50812500000001
k4,1,-40.75312499999998,107.24187500000002,-66.48875000000001
k5,2,-64.275,21.959375000000005,42.315625
k6,0,83.133125,1.4137500000000074,-84.54687500000001
k7,1,-70.7875,66.58875000000002,4.198750000000004
k8,2,-92.22000000000001,32.74250000000001,59.4775
k9,0,96.26875,-32.88499999999999,-63.383750000000006
k10,1,-4.499375000000002,23.286250000000017,-18.786875000000002
k11,2,-77.73,27.151250000000005,50.57874999999999
k12,0,62.29187499999999,-59.266250000000014,-3.025625
k13,1,-39.34374999999999,103.77375000000004,-64.43
k14,2,-125.34,45.522500000000015,79.81750000000001
k15,0,92.49187500000001,-89.21875000000004,-3.273125000000001
k16,1,-58.28687499999998,141.21187500000005,-82.92500000000001
k17,2,-25.980000000000004,7.182500000000003,18.7975
k18,0,93.94875,-36.64,-57.30875
k19,1,0.7231250000000129,101.38687500000003,-102.11
k20,2,-93.255,33.141875000000006,60.113125
k21,0,48.293125,23.856250000000024,-72.149375
k22,1,-20.82062499999998,150.75937500000006,-129.93875
k23,2,-118.09500000000001,42.726875000000014,75.368125
'),
	('{predict,14,2,--scores}', 'id,prediction,score_0,score_1,score_2
k0,0,0.6672304422621552,-0.7271743898401328,-1.0281467230392398
k1,1,-0.7556625429573448,0.8299998124264842,-0.31303427420364255
k2,2,-1.5093382720706596,-1.0767034462801939,1.2432432480207862
k3,0,0.42558766357222355,-0.7326835506944759,-0.4619760741762636
k4,1,-0.6008370362303225,1.5926601506266087,-0.331658447065064
k5,2,-1.3569521993361904,-1.1515024380932457,0.8077943937821906
k6,0,0.8279956530688002,-0.5449161728265562,-0.3588889396862328
k7,1,-1.2529155790385693,1.0818333294695823,-0.429940981742198
k8,2,-1.517872459345643,-1.1011607148820062,1.198321722986092
k9,0,1.1260269447777063,-0.7591446702900614,-0.28616472177374813
k10,1,-0.40094201164080934,0.6169046081685434,-0.8858801592238957
k11,2,-1.4758833897977448,-1.1379849952340506,1.029725801743558
k12,0,1.1138212078366634,-0.6377190217742794,-0.83728385384759
k13,1,-0.5798300036826423,1.5611853903351325,-0.3257564735053096
k14,2,-1.3227329619448782,-0.9062584690665532,1.237797293328151
k15,0,0.9851493812252863,-0.4544274371526203,-0.4721979851471256
k16,1,-0.9741260369257061,1.0585268856375294,-0.27873098467015006
k17,2,-0.6924811155086343,-1.1285761358812287,0.06363039656928174
k18,0,1.1806480881153896,-0.7917389772173354,-0.3147018473317857
k19,1,-0.4227728152566461,0.7303120827514978,-0.26116257714673285
k20,2,-1.517512017157904,-1.0974686473994724,1.207008878328537
k21,0,0.535773130062227,-0.37323566915784107,-0.613018581583661
k22,1,-0.6581223190434418,0.6632563533665103,-0.1895482641919852
k23,2,-1.3927965350160507,-0.9619717947274519,1.2699417111932165
'),
	('{predict,15,4,--scores}', 'prediction,score_0,score_1,score_2
0,19.10125661621094,-11.945050439453125,-7.156206176757811
1,284.7088704589844,702.0356376220705,-986.7445080810545
2,-331.17765722656253,131.03923486328125,200.13842236328128
0,173.57438552246094,74.71803549804685,-248.29242102050782
1,26.4960079345704,917.9270365966797,-944.4230445312501
2,-153.79360961914065,63.482937622070324,90.31067199707033
0,503.5857359130862,-19.686084814453352,-483.8996510986329
1,-196.86097480468752,337.23690322265617,-140.37592841796865
2,-294.05331640625013,117.03753320312501,177.01578320312512
0,432.53490654296877,-145.27284277343745,-287.2620637695313
1,30.044263842773454,138.98671127929686,-169.03097512207032
2,-215.85179785156254,87.33755517578126,128.51424267578125
0,49.236318920898434,-37.172765673828124,-12.06355324707031
1,28.255355957031313,872.4656807617185,-900.7210367187498
2,-517.0750039062502,200.54037695312502,316.53462695312516
0,86.53448435058591,-69.75559497070313,-16.778889379882813
1,-59.728369604492116,1053.5199186279294,-993.7915490234373
2,-32.811441406250005,15.216595703125005,17.594845703125003
0,385.8541448242187,-145.8150896484374,-240.03905517578127
1,149.85849758300768,424.68412683105475,-574.5426244140625
2,-300.0903146972656,119.31810266113284,180.7722120361328
0,279.7357411865235,77.20348041992173,-356.93922160644524
1,107.41416750488281,888.6472446044922,-996.0614121093749
2,-463.02529516601567,180.41746789550785,282.60782727050776
'),
	('{predict,16,4,--scores}', 'prediction,score_0,score_1,score_2
0,0.014501618597012728,-0.05469869343018663,-0.05572850700555411
1,-0.11037229392846014,0.1535554537864897,-0.0750940855237811
2,-0.14531737773152964,-0.022879812695109275,0.09050468262226846
0,0.0010236828742106116,-0.048768098097696305,-0.03923257287710659
1,-0.2224439915171813,0.3513812036868076,-0.11928610383161452
2,-0.09638397502601456,-0.04884885535900105,0.06002861602497399
0,0.05288037622647957,-0.05838185484135208,-0.09095676141113389
1,-0.17679306665433628,0.15105296027609752,-0.010864644279308406
2,-0.136420395421436,-0.02760145681581687,0.08496357960457858
0,0.10684985738656454,-0.1673184008499017,-0.06489178767528254
1,-0.0734379806026553,0.06381057202169779,-0.05414518712494149
2,-0.11566077003121746,-0.038618626430801266,0.07203433922996878
0,0.06811833749635532,-0.1090111002353798,-0.07372617121402784
1,-0.22018023237408,0.35192324698807054,-0.1225317328495221
2,-0.18387096774193548,-0.0024193548387096836,0.11451612903225808
0,0.12110872186745239,-0.17192001219434447,-0.0837098336520227
1,-0.20919986169393845,0.24188192864341532,-0.03830480071396322
2,-0.04151925078043704,-0.07796566077003123,0.025858480749219565
0,0.10778538037449048,-0.17325693802757808,-0.06152200960138893
1,-0.16690260501119614,0.350598325952411,-0.17285071473956876
2,-0.1379032258064516,-0.02681451612903228,0.08588709677419355
0,0.001761037831234373,-0.0073500172377401335,-0.07423354282535176
1,-0.18507510843533911,0.3015365147062481,-0.10712559255517137
2,-0.17349115504682622,-0.007927939646201879,0.10805150884495318
'),
	('{predict,17,7,--scores}', 'id,prediction,score
1,yes,3.8725714285714323
2,yes,0.08823529411764852
3,yes,7.684235294117661
4,no,-3.351764705882349
5,no,-7.744907563025215
6,yes,10.140571428571436
7,no,-0.5929075630252096
8,no,-10.431428571428581
9,yes,8.059092436974797
10,no,-8.119764705882353
11,no,-17.655764705882362
12,yes,5.675092436974795
13,no,-0.2142857142857143
14,yes,11.327092436974802
15,yes,2.98857142857143
16,no,-7.744907563025215
17,yes,3.800235294117657
18,no,-4.235764705882351
19,no,-10.12890756302522
20,yes,6.2565714285714344
21,no,-1.4769075630252118
22,no,-12.815428571428583
23,yes,4.175092436974795
24,no,-3.554621848739493
'),
	('{predict,22,1,--scores}', 'id,prediction,score
k0,0,-28.788873697916674
k1,1,41.592819010416676
k2,0,-12.310742187499997
k3,1,12.216191406250008
k4,0,-15.060208333333332
k5,1,2.0825195312499996
k6,1,2.0619596354166694
k7,1,9.677174479166666
k8,0,-11.127734374999998
k9,1,31.34826822916667
k10,0,-7.464186197916671
k11,0,-0.4806640625000001
k12,0,-19.56222005208334
k13,1,17.65591145833334
k14,0,-17.437109374999995
k15,1,14.975436197916668
k16,0,-8.925247395833326
k17,1,9.377734374999998
k18,1,4.378945312500001
k19,1,20.643867187500003
k20,0,-11.324902343749999
k21,1,15.130449218750009
k22,0,-4.432135416666664
k23,0,-8.17021484375
'),
	('{predict,base,two}', 'id,prediction
k0,0
k1,1
k2,0
k3,1
k4,0
k5,1
k6,0
k7,1
k8,0
k9,1
k10,0
k11,0
k12,0
k13,1
k14,0
k15,1
k16,0
k17,1
k18,1
k19,1
k20,0
k21,1
k22,0
k23,0
'),
	('{predict,churn,--query,"SELECT * FROM customers ORDER BY id",--scores}', 'id,prediction,score
1,yes,3.8725714285714323
2,yes,0.08823529411764852
3,yes,7.684235294117661
4,no,-3.351764705882349
5,no,-7.744907563025215
6,yes,10.140571428571436
7,no,-0.5929075630252096
8,no,-10.431428571428581
9,yes,8.059092436974797
10,no,-8.119764705882353
11,no,-17.655764705882362
12,yes,5.675092436974795
13,no,-0.2142857142857143
14,yes,11.327092436974802
15,yes,2.98857142857143
16,no,-7.744907563025215
17,yes,3.800235294117657
18,no,-4.235764705882351
19,no,-10.12890756302522
20,yes,6.2565714285714344
21,no,-1.4769075630252118
22,no,-12.815428571428583
23,yes,4.175092436974795
24,no,-3.554621848739493
');


--
-- Data for Name: digests; Type: TABLE DATA; Schema: recorded; Owner: -
--

INSERT INTO recorded.digests VALUES
	(1, 'dcf6998408426bff249d29ba8be079c0de5c3e28aad1934f6f5d5762c32b7a6c'),
	(2, 'd8173acb29e4d119b2a817d6e471df00239c807bb42c5d153d17324bdecc826d'),
	(3, 'e3c46c78ddff5874d19cdd1e1799d670db1652914995ce672cdbd905d29ca37b'),
	(4, '4f813d2b64a65238bf07a6e02428e184b84867e9dadb1ec1133cdfcc11aa140c'),
	(5, '932ecf24c56e6f8d76ff6af75a83b21f5959650873f21a0c425184e1d0d6a331'),
	(6, '52f860c02b84ca38da707b57d497ff1d4cbfbeac77e1a6dc6f756231dabff1cb'),
	(7, 'b0de6314fbe08c9d9b55cd16cbc5c8e24d479f99474db40f7fd3b63750e3bbeb'),
	(8, 'b3f9e3a81cc621b7564f460315c82ad071ca3a3d7839a648f8a91d4226fb8631'),
	(9, '713d04a7ed2746b36eba0f5def2c18795cae7446dfbafe424d49c27d0f912407'),
	(10, '5c6597d80dde7b1181e28813de5800936ea9fd029893f9477c493bda1100c80a'),
	(11, '269ce685dbe8effcf12370cb8b7626bbb14b503a0fe574a93db2aa2cd53645a0'),
	(12, '4b301ea37d83b9c22e5d95002b9132962eb222d00f27a53ca13ab1d56ff9b2a8'),
	(13, '1e1815bb493c0ffcc21f79aa422dfd383d576ca4826e7c91f8ccd5ce8cfd6c88'),
	(14, 'c20666d708e0764fb345ac4a74e051b88bac3aadbd6803aa6cf19c1822c99c27'),
	(15, '806cd3d6c74b606813bf9ae8a0c0b02852859d0dacc3b1954adcae5311a3662b'),
	(16, '6a9d448f377d28970811e65bc33d36891dc98aae737ae05323cb25af83a8f40a'),
	(17, 'd3fe11f0c294e9bc5c9c30aeedee397e088ab81165505e2164e6ef46a9824f39'),
	(22, 'f7412403a1908ace03dd5f06fdc072f1566880c62426b078720788f7a2efee1e'),
	(27, '7fb20b949986572c125f70082c40843411d0e164ca0a16c27e8c6ed4b985b6b9'),
	(29, 'b2b45ee797f7d6886bba26791edb016d559aa119f7106cdd22672db7a38653bf');


--
-- Data for Name: predictions; Type: TABLE DATA; Schema: recorded; Owner: -
--

INSERT INTO recorded.predictions VALUES
	(1, 1, '0', -0.674873763044044),
	(1, 2, '1', 0.9453716826949182),
	(1, 3, '0', -0.14538453969321136),
	(1, 4, '1', 0.40515852796721274),
	(1, 5, '0', -0.49376354141553325),
	(1, 6, '1', 0.027157562645526843),
	(1, 7, '0', -0.05062156606870201),
	(1, 8, '1', 0.3165835767177704),
	(1, 9, '0', -0.13120299703523292),
	(1, 10, '1', 0.7066860946227844),
	(1, 11, '0', -0.16648154924408148),
	(1, 12, '0', -0.0035691131134265516),
	(1, 13, '0', -0.5506601490399002),
	(1, 14, '1', 0.1949929126964836),
	(1, 15, '0', -0.20683789121111812),
	(1, 16, '1', 0.2185030495606916),
	(1, 17, '0', -0.0495662691664063),
	(1, 18, '1', 0.11461040903639413),
	(1, 19, '1', 0.057992655949776456),
	(1, 20, '1', 0.18299797878009455),
	(1, 21, '0', -0.13356658747822933),
	(1, 22, '1', 0.3601698731524742),
	(1, 23, '0', -0.09461388359062167),
	(1, 24, '0', -0.09574914039028667),
	(2, 1, '0', -10.215625000000003),
	(2, 2, '1', 19.365000000000006),
	(2, 3, '0', -10.744999999999997),
	(2, 4, '1', 2.898125000000006),
	(2, 5, '0', -13.461874999999997),
	(2, 6, '1', 4.0375),
	(2, 7, '0', -0.28562499999999647),
	(2, 8, '1', 3.6574999999999984),
	(2, 9, '0', -9.53),
	(2, 10, '1', 13.326250000000005),
	(2, 11, '0', -2.4081250000000054),
	(2, 12, '1', 1.405),
	(2, 13, '0', -5.014375000000004),
	(2, 14, '1', 4.733750000000006),
	(2, 15, '0', -16.009999999999998),
	(2, 16, '1', 10.105624999999998),
	(2, 17, '0', -10.678124999999994),
	(2, 18, '1', 11.53),
	(2, 19, '1', 2.9312500000000012),
	(2, 20, '1', 13.566875000000003),
	(2, 21, '0', -9.7325),
	(2, 22, '1', 3.904375000000006),
	(2, 23, '0', -4.184374999999994),
	(2, 24, '0', -6.492499999999999),
	(8, 1, '0', -7.900009193379686),
	(8, 2, '1', 14.095997464682954),
	(8, 3, '0', -1.8511857799053884),
	(8, 4, '1', 7.320284518791212),
	(8, 5, '0', -7.614344560164053),
	(8, 6, '1', 1.5657024354807807),
	(8, 7, '1', 0.24734253393168704),
	(8, 8, '1', 4.306668993816895),
	(8, 9, '0', -1.5703456526133746),
	(8, 10, '1', 10.13496764319638),
	(8, 11, '0', -2.7905100524142994),
	(8, 12, '1', 0.9572154930147502),
	(8, 13, '0', -6.943179716193736),
	(8, 14, '1', 2.1023364263536806),
	(8, 15, '0', -3.0681596648374483),
	(8, 16, '1', 2.712280714381123),
	(8, 17, '1', 0.21830811103167524),
	(8, 18, '1', 3.2975498871148656),
	(8, 19, '1', 1.5096518514989983),
	(8, 20, '1', 3.616634393217642),
	(8, 21, '0', -1.6171523404953767),
	(8, 22, '1', 6.260410831759632),
	(8, 23, '1', 0.6111143294477586),
	(8, 24, '0', -0.8682453343833396),
	(3, 1, '0', -48.59687934027766),
	(3, 2, '1', 73.34475694444428),
	(3, 3, '0', -26.326562499999984),
	(3, 4, '1', 21.817087673611013),
	(3, 5, '0', -48.63081163194424),
	(3, 6, '1', 6.8085937499999964),
	(3, 7, '0', -5.186705729166598),
	(3, 8, '1', 19.059687499999924),
	(3, 9, '0', -23.603124999999988),
	(3, 10, '1', 52.15943576388879),
	(3, 11, '0', -13.100681423611075),
	(3, 12, '1', 0.9078124999999995),
	(3, 13, '0', -34.738658854166545),
	(3, 14, '1', 13.042769097222306),
	(3, 15, '0', -38.12812499999998),
	(3, 16, '1', 24.808893229166674),
	(3, 17, '0', -21.973407118055555),
	(3, 18, '1', 23.603124999999988),
	(3, 19, '1', 5.774921875000013),
	(3, 20, '1', 28.322530381944517),
	(3, 21, '0', -24.057031249999987),
	(3, 22, '1', 20.69740885416663),
	(3, 23, '0', -13.116453993055519),
	(3, 24, '0', -16.79453124999999),
	(12, 1, '0', 1.4270607319233437),
	(12, 2, '1', 3.4645778417959585),
	(12, 3, '2', 2.6633379567106914),
	(12, 4, '0', 1.1950372510948633),
	(12, 5, '1', 5.636321040801111),
	(12, 6, '2', 1.884220783683145),
	(12, 7, '0', 4.782412040134331),
	(12, 8, '1', 1.7644312973607619),
	(12, 9, '2', 2.5216802888875014),
	(12, 10, '0', 6.434024965998657),
	(12, 11, '1', 0.25511070013447007),
	(12, 12, '2', 2.191145730633391),
	(12, 13, '0', 4.1643436954418585),
	(12, 14, '1', 5.562726318554977),
	(12, 15, '2', 3.277187850611183),
	(12, 16, '0', 6.713016996923933),
	(12, 17, '1', 4.826708994529981),
	(12, 18, '2', 1.0106651654401388),
	(12, 19, '0', 6.339352404155808),
	(12, 20, '1', 5.460360857576754),
	(12, 21, '2', 2.5452899001913663),
	(12, 22, '0', 2.044393614966556),
	(12, 23, '1', 5.900733202778367),
	(12, 24, '2', 3.111920571484127),
	(4, 1, '0', -48.614867025671344),
	(4, 2, '1', 69.80747893624824),
	(4, 3, '0', -3.6154269331186795),
	(4, 4, '1', 33.11854169007187),
	(4, 5, '0', -22.859358104814834),
	(4, 6, '1', 1.3126104137375894),
	(4, 7, '1', 1.9186397097284784),
	(4, 8, '1', 24.72897299196227),
	(4, 9, '0', -3.210382767623644),
	(4, 10, '1', 54.36488524846535),
	(4, 11, '0', -10.59594326377195),
	(4, 12, '1', 0.43501472183167844),
	(4, 13, '0', -39.80124425179547),
	(4, 14, '1', 23.28765568924052),
	(4, 15, '0', -5.370618316930502),
	(4, 16, '1', 16.01068852922808),
	(4, 17, '1', 4.807352423424308),
	(4, 18, '1', 3.8103827676236435),
	(4, 19, '1', 6.303726638490318),
	(4, 20, '1', 14.939391794529264),
	(4, 21, '0', -3.2778901285394832),
	(4, 22, '1', 31.802282318889453),
	(4, 23, '0', -1.4578640864012238),
	(4, 24, '0', -2.1977723538860543),
	(9, 1, '0', -1.6632236762070998),
	(9, 2, '1', 2.3646782551147796),
	(9, 3, '0', -0.608774502170511),
	(9, 4, '1', 0.7333659407876131),
	(9, 5, '0', -1.184908302669153),
	(9, 6, '1', 0.13296850151919326),
	(9, 7, '0', -0.09895279165018289),
	(9, 8, '1', 0.7415504927957001),
	(9, 9, '0', -0.5478093237850559),
	(9, 10, '1', 1.7809378788601793),
	(9, 11, '0', -0.3033221050144449),
	(9, 12, '1', 0.0008772816840404499),
	(9, 13, '0', -1.1776701032441992),
	(9, 14, '1', 0.6867110575441053),
	(9, 15, '0', -0.8729569418408166),
	(9, 16, '1', 0.8393722364447813),
	(9, 17, '0', -0.4892850529629792),
	(9, 18, '1', 0.5089204348961667),
	(9, 19, '1', 0.20613805870927232),
	(9, 20, '1', 0.8172399343791077),
	(9, 21, '0', -0.5579701868492983),
	(9, 22, '1', 0.7507417643946395),
	(9, 23, '0', -0.4146609051699664),
	(9, 24, '0', -0.39539637782141795),
	(5, 1, '0', -15.39),
	(5, 2, '1', 19.461250000000003),
	(5, 3, '0', -13.092500000000005),
	(5, 4, '1', 1.4050000000000002),
	(5, 5, '0', -14.598750000000004),
	(5, 6, '1', 0.8687500000000012),
	(5, 7, '0', -2.039999999999999),
	(5, 8, '1', 1.7374999999999954),
	(5, 9, '0', -11.945000000000004),
	(5, 10, '1', 13.184999999999999),
	(5, 11, '0', -5.5850000000000035),
	(5, 12, '0', -1.6174999999999997),
	(5, 13, '0', -9.504999999999999),
	(5, 14, '1', 5.0425),
	(5, 15, '0', -18.06500000000001),
	(5, 16, '1', 8.19),
	(5, 17, '0', -12.533750000000005),
	(5, 18, '1', 7.945000000000004),
	(5, 19, '1', 0.5950000000000002),
	(5, 20, '1', 12.206250000000006),
	(5, 21, '0', -12.136250000000004),
	(5, 22, '1', 3.085000000000001),
	(5, 23, '0', -6.533749999999999),
	(5, 24, '0', -9.076250000000002),
	(6, 1, '0', -8.232000000000003),
	(6, 2, '1', 11.859937500000003),
	(6, 3, '0', -5.487375000000001),
	(6, 4, '1', 2.952749999999999),
	(6, 5, '0', -9.483562499999998),
	(6, 6, '1', 1.0415625000000006),
	(6, 7, '0', -1.480499999999999),
	(6, 8, '1', 2.582625),
	(6, 9, '0', -4.950750000000001),
	(6, 10, '1', 8.114250000000002),
	(6, 11, '0', -2.639249999999999),
	(6, 12, '0', -0.12112499999999984),
	(6, 13, '0', -5.862749999999999),
	(6, 14, '1', 1.213875000000004),
	(6, 15, '0', -7.812750000000002),
	(6, 16, '1', 3.9600000000000044),
	(6, 17, '0', -4.873312500000002),
	(6, 18, '1', 4.3507500000000014),
	(6, 19, '1', 0.5887500000000012),
	(6, 20, '1', 4.723687500000004),
	(6, 21, '0', -5.040187500000001),
	(6, 22, '1', 2.6857500000000005),
	(6, 23, '0', -2.8348125000000013),
	(6, 24, '0', -3.6091875000000004),
	(13, 1, '0', 29.023124999999997),
	(13, 2, '1', 104.84562500000004),
	(13, 3, '2', 63.29124999999999),
	(13, 4, '0', 33.17437500000001),
	(13, 5, '1', 107.24187500000002),
	(13, 6, '2', 42.315625),
	(13, 7, '0', 83.133125),
	(13, 8, '1', 66.58875000000002),
	(13, 9, '2', 59.4775),
	(13, 10, '0', 96.26875),
	(13, 11, '1', 23.286250000000017),
	(13, 12, '2', 50.57874999999999),
	(13, 13, '0', 62.29187499999999),
	(13, 14, '1', 103.77375000000004),
	(13, 15, '2', 79.81750000000001),
	(13, 16, '0', 92.49187500000001),
	(13, 17, '1', 141.21187500000005),
	(13, 18, '2', 18.7975),
	(13, 19, '0', 93.94875),
	(13, 20, '1', 101.38687500000003),
	(13, 21, '2', 60.113125),
	(13, 22, '0', 48.293125),
	(13, 23, '1', 150.75937500000006),
	(13, 24, '2', 75.368125),
	(10, 1, '0', -2.551882946468597),
	(10, 2, '1', 3.7214487057255483),
	(10, 3, '0', -0.9931164333874422),
	(10, 4, '1', 1.149050486646308),
	(10, 5, '0', -1.9353209360518653),
	(10, 6, '1', 0.25858854120173297),
	(10, 7, '0', -0.15758561462740395),
	(10, 8, '1', 1.163099117876846),
	(10, 9, '0', -0.8902365724623045),
	(10, 10, '1', 2.7862286590337764),
	(10, 11, '0', -0.46231440810288477),
	(10, 12, '1', 0.03568217586393466),
	(10, 13, '0', -1.7934314834033809),
	(10, 14, '1', 1.0281149023153473),
	(10, 15, '0', -1.4389291640630386),
	(10, 16, '1', 1.3457186812976443),
	(10, 17, '0', -0.8136583818162378),
	(10, 18, '1', 0.893014350240082),
	(10, 19, '1', 0.34384493917485803),
	(10, 20, '1', 1.3256765351251518),
	(10, 21, '0', -0.9073832159498274),
	(10, 22, '1', 1.1624261132060072),
	(10, 23, '0', -0.6465470842295252),
	(10, 24, '0', -0.6330369201494602),
	(16, 1, '0', 0.014501618597012728),
	(16, 2, '1', 0.1535554537864897),
	(16, 3, '2', 0.09050468262226846),
	(16, 4, '0', 0.0010236828742106116),
	(16, 5, '1', 0.3513812036868076),
	(16, 6, '2', 0.06002861602497399),
	(16, 7, '0', 0.05288037622647957),
	(16, 8, '1', 0.15105296027609752),
	(16, 9, '2', 0.08496357960457858),
	(16, 10, '0', 0.10684985738656454),
	(16, 11, '1', 0.06381057202169779),
	(16, 12, '2', 0.07203433922996878),
	(16, 13, '0', 0.06811833749635532),
	(16, 14, '1', 0.35192324698807054),
	(16, 15, '2', 0.11451612903225808),
	(16, 16, '0', 0.12110872186745239),
	(16, 17, '1', 0.24188192864341532),
	(16, 18, '2', 0.025858480749219565),
	(16, 19, '0', 0.10778538037449048),
	(16, 20, '1', 0.350598325952411),
	(16, 21, '2', 0.08588709677419355),
	(16, 22, '0', 0.001761037831234373),
	(16, 23, '1', 0.3015365147062481),
	(16, 24, '2', 0.10805150884495318),
	(17, 1, 'yes', 3.8725714285714323),
	(17, 2, 'yes', 0.08823529411764852),
	(17, 3, 'yes', 7.684235294117661),
	(17, 4, 'no', -3.351764705882349),
	(17, 5, 'no', -7.744907563025215),
	(17, 6, 'yes', 10.140571428571436),
	(17, 7, 'no', -0.5929075630252096),
	(17, 8, 'no', -10.431428571428581),
	(17, 9, 'yes', 8.059092436974797),
	(17, 10, 'no', -8.119764705882353),
	(17, 11, 'no', -17.655764705882362),
	(17, 12, 'yes', 5.675092436974795),
	(17, 13, 'no', -0.2142857142857143),
	(17, 14, 'yes', 11.327092436974802),
	(17, 15, 'yes', 2.98857142857143),
	(17, 16, 'no', -7.744907563025215),
	(17, 17, 'yes', 3.800235294117657),
	(17, 18, 'no', -4.235764705882351),
	(17, 19, 'no', -10.12890756302522),
	(17, 20, 'yes', 6.2565714285714344),
	(17, 21, 'no', -1.4769075630252118),
	(17, 22, 'no', -12.815428571428583),
	(17, 23, 'yes', 4.175092436974795),
	(17, 24, 'no', -3.554621848739493),
	(22, 1, '0', -28.788873697916674),
	(22, 2, '1', 41.592819010416676),
	(22, 3, '0', -12.310742187499997),
	(22, 4, '1', 12.216191406250008),
	(22, 5, '0', -15.060208333333332),
	(22, 6, '1', 2.0825195312499996),
	(22, 7, '1', 2.0619596354166694),
	(22, 8, '1', 9.677174479166666),
	(22, 9, '0', -11.127734374999998),
	(22, 10, '1', 31.34826822916667),
	(22, 11, '0', -7.464186197916671),
	(22, 12, '0', -0.4806640625000001),
	(22, 13, '0', -19.56222005208334),
	(22, 14, '1', 17.65591145833334),
	(22, 15, '0', -17.437109374999995),
	(22, 16, '1', 14.975436197916668),
	(22, 17, '0', -8.925247395833326),
	(22, 18, '1', 9.377734374999998),
	(22, 19, '1', 4.378945312500001),
	(22, 20, '1', 20.643867187500003),
	(22, 21, '0', -11.324902343749999),
	(22, 22, '1', 15.130449218750009),
	(22, 23, '0', -4.432135416666664),
	(22, 24, '0', -8.17021484375);


--
-- Name: attempts_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.attempts_id_seq', 27, true);


--
-- Name: datasets_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.datasets_id_seq', 7, true);


--
-- Name: migrations_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.migrations_id_seq', 16, true);


--
-- Name: model_names_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.model_names_id_seq', 9, true);


--
-- Name: removals_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.removals_id_seq', 3, true);


--
-- Name: searches_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.searches_id_seq', 1, true);


--
-- Name: tasks_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.tasks_id_seq', 29, true);


--
-- Name: workers_id_seq; Type: SEQUENCE SET; Schema: perceptron; Owner: -
--

SELECT pg_catalog.setval('perceptron.workers_id_seq', 23, true);


--
-- Name: river_job_id_seq; Type: SEQUENCE SET; Schema: perceptron_queue; Owner: -
--

SELECT pg_catalog.setval('perceptron_queue.river_job_id_seq', 30, true);


--
-- Name: river_notification_id_seq; Type: SEQUENCE SET; Schema: perceptron_queue; Owner: -
--

SELECT pg_catalog.setval('perceptron_queue.river_notification_id_seq', 1, false);


--
-- Name: attempts attempts_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (id);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (job_id);


--
-- Name: confusions confusions_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.confusions
    ADD CONSTRAINT confusions_pkey PRIMARY KEY (job_id, held_out, class, prediction);


--
-- Name: dataset_names dataset_names_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.dataset_names
    ADD CONSTRAINT dataset_names_pkey PRIMARY KEY (name);


--
-- Name: datasets datasets_name_version_key; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.datasets
    ADD CONSTRAINT datasets_name_version_key UNIQUE (name, version);


--
-- Name: datasets datasets_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (id);


--
-- Name: epochs epochs_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.epochs
    ADD CONSTRAINT epochs_pkey PRIMARY KEY (job_id, epoch);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);


--
-- Name: model_names model_names_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.model_names
    ADD CONSTRAINT model_names_pkey PRIMARY KEY (id);


--
-- Name: removals removals_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.removals
    ADD CONSTRAINT removals_pkey PRIMARY KEY (id);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (job_id);


--
-- Name: samples samples_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.samples
    ADD CONSTRAINT samples_pkey PRIMARY KEY (dataset_id, sample);


--
-- Name: searches searches_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (id);


--
-- Name: setups setups_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.setups
    ADD CONSTRAINT setups_pkey PRIMARY KEY (job_id);


--
-- Name: snapshots snapshots_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (job_id, class, step);


--
-- Name: start_scalings start_scalings_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.start_scalings
    ADD CONSTRAINT start_scalings_pkey PRIMARY KEY (job_id);


--
-- Name: starts starts_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.starts
    ADD CONSTRAINT starts_pkey PRIMARY KEY (job_id, class);


--
-- Name: tasks tasks_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);


--
-- Name: trial_scores trial_scores_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.trial_scores
    ADD CONSTRAINT trial_scores_pkey PRIMARY KEY (trial_id);


--
-- Name: updates updates_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.updates
    ADD CONSTRAINT updates_pkey PRIMARY KEY (job_id, step);


--
-- Name: watch watch_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.watch
    ADD CONSTRAINT watch_pkey PRIMARY KEY (only_row);


--
-- Name: weights weights_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.weights
    ADD CONSTRAINT weights_pkey PRIMARY KEY (job_id, class);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: river_job river_job_pkey; Type: CONSTRAINT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_job
    ADD CONSTRAINT river_job_pkey PRIMARY KEY (id);


--
-- Name: river_leader river_leader_pkey; Type: CONSTRAINT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_leader
    ADD CONSTRAINT river_leader_pkey PRIMARY KEY (name);


--
-- Name: river_migration river_migration_pkey1; Type: CONSTRAINT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_migration
    ADD CONSTRAINT river_migration_pkey1 PRIMARY KEY (line, version);


--
-- Name: river_notification river_notification_pkey; Type: CONSTRAINT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_notification
    ADD CONSTRAINT river_notification_pkey PRIMARY KEY (id);


--
-- Name: river_queue river_queue_pkey; Type: CONSTRAINT; Schema: perceptron_queue; Owner: -
--

ALTER TABLE ONLY perceptron_queue.river_queue
    ADD CONSTRAINT river_queue_pkey PRIMARY KEY (name);


--
-- Name: attempts_job; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX attempts_job ON perceptron.attempts USING btree (job_id);


--
-- Name: attempts_running; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX attempts_running ON perceptron.attempts USING btree (worker_id) WHERE (outcome IS NULL);


--
-- Name: model_names_job; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX model_names_job ON perceptron.model_names USING btree (job_id);


--
-- Name: model_names_name; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX model_names_name ON perceptron.model_names USING btree (name, id);


--
-- Name: removals_time; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX removals_time ON perceptron.removals USING btree (removed_at);


--
-- Name: samples_key; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX samples_key ON perceptron.samples USING btree ("left"(key, 100)) WHERE (key IS NOT NULL);


--
-- Name: tasks_dataset; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX tasks_dataset ON perceptron.tasks USING btree (dataset_id);


--
-- Name: tasks_search; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX tasks_search ON perceptron.tasks USING btree (search_id, finished_at) WHERE (search_id IS NOT NULL);


--
-- Name: tasks_unfinished; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX tasks_unfinished ON perceptron.tasks USING btree (id) WHERE (finished_at IS NULL);


--
-- Name: workers_not_stopped; Type: INDEX; Schema: perceptron; Owner: -
--

CREATE INDEX workers_not_stopped ON perceptron.workers USING btree (id) WHERE (stopped_at IS NULL);


--
-- Name: river_job_args_index; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_job_args_index ON perceptron_queue.river_job USING gin (args);


--
-- Name: river_job_kind; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_job_kind ON perceptron_queue.river_job USING btree (kind);


--
-- Name: river_job_metadata_index; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_job_metadata_index ON perceptron_queue.river_job USING gin (metadata);


--
-- Name: river_job_prioritized_fetching_index; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_job_prioritized_fetching_index ON perceptron_queue.river_job USING btree (state, queue, priority, scheduled_at, id);


--
-- Name: river_job_state_and_finalized_at_index; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_job_state_and_finalized_at_index ON perceptron_queue.river_job USING btree (state, finalized_at) WHERE (finalized_at IS NOT NULL);


--
-- Name: river_job_unique_idx; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE UNIQUE INDEX river_job_unique_idx ON perceptron_queue.river_job USING btree (unique_key) WHERE ((unique_key IS NOT NULL) AND (unique_states IS NOT NULL) AND perceptron_queue.river_job_state_in_bitmask(unique_states, state));


--
-- Name: river_notification_created_at_idx; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_notification_created_at_idx ON perceptron_queue.river_notification USING btree (created_at);


--
-- Name: river_notification_topic_id_idx; Type: INDEX; Schema: perceptron_queue; Owner: -
--

CREATE INDEX river_notification_topic_id_idx ON perceptron_queue.river_notification USING btree (topic, id);


--
-- Name: model_names forget_answers; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER forget_answers BEFORE INSERT ON perceptron.model_names FOR EACH STATEMENT EXECUTE FUNCTION perceptron.forget_answers();

ALTER TABLE perceptron.model_names ENABLE ALWAYS TRIGGER forget_answers;


--
-- Name: results forget_answers; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER forget_answers BEFORE DELETE ON perceptron.results FOR EACH STATEMENT EXECUTE FUNCTION perceptron.forget_answers();

ALTER TABLE perceptron.results ENABLE ALWAYS TRIGGER forget_answers;


--
-- Name: attempts guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.attempts FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: checkpoints guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE TRUNCATE ON perceptron.checkpoints FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard();


--
-- Name: confusions guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.confusions FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: dataset_names guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.dataset_names FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard();


--
-- Name: datasets guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.datasets FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: epochs guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.epochs FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: model_names guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.model_names FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard();


--
-- Name: removals guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.removals FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard();


--
-- Name: results guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.results FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: samples guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.samples FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: searches guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR TRUNCATE ON perceptron.searches FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: setups guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.setups FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: snapshots guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.snapshots FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: start_scalings guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.start_scalings FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: starts guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.starts FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: tasks guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OF id, dataset_id, format, learning_rate, max_epochs, max_updates, sample_order, seed, mistake, margin, no_bias, init, init_weights, init_bias, from_job, form, kernel, degree, gamma, keep, scale, class_weight, holdout, name, submitted_by, submitted_at OR TRUNCATE ON perceptron.tasks FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: trial_scores guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.trial_scores FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: updates guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.updates FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: weights guard; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard BEFORE DELETE OR UPDATE OR TRUNCATE ON perceptron.weights FOR EACH STATEMENT EXECUTE FUNCTION perceptron.guard('removable');


--
-- Name: attempts guard_ended; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard_ended BEFORE UPDATE ON perceptron.attempts FOR EACH ROW WHEN ((old.outcome IS NOT NULL)) EXECUTE FUNCTION perceptron.guard();


--
-- Name: searches guard_ended; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard_ended BEFORE UPDATE ON perceptron.searches FOR EACH ROW WHEN (((old.state <> 'running'::text) AND (new.* IS DISTINCT FROM old.*))) EXECUTE FUNCTION perceptron.guard();


--
-- Name: tasks guard_finished; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard_finished BEFORE UPDATE ON perceptron.tasks FOR EACH ROW WHEN (((old.finished_at IS NOT NULL) AND ((old.state = 'succeeded'::text) OR (new.state <> 'queued'::text) OR (new.updates <> old.updates)))) EXECUTE FUNCTION perceptron.guard();


--
-- Name: dataset_names guard_versions; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE TRIGGER guard_versions BEFORE UPDATE ON perceptron.dataset_names FOR EACH ROW WHEN (((new.name <> old.name) OR (new.last_version <= old.last_version))) EXECUTE FUNCTION perceptron.guard();


--
-- Name: datasets has_its_samples; Type: TRIGGER; Schema: perceptron; Owner: -
--

CREATE CONSTRAINT TRIGGER has_its_samples AFTER INSERT ON perceptron.datasets DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION perceptron.check_import();


--
-- Name: attempts attempts_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.attempts
    ADD CONSTRAINT attempts_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.tasks(id);


--
-- Name: checkpoints checkpoints_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.checkpoints
    ADD CONSTRAINT checkpoints_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.tasks(id);


--
-- Name: confusions confusions_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.confusions
    ADD CONSTRAINT confusions_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.results(job_id);


--
-- Name: results results_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.results
    ADD CONSTRAINT results_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.tasks(id);


--
-- Name: searches searches_dataset_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.searches
    ADD CONSTRAINT searches_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES perceptron.datasets(id);


--
-- Name: setups setups_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.setups
    ADD CONSTRAINT setups_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.tasks(id);


--
-- Name: start_scalings start_scalings_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.start_scalings
    ADD CONSTRAINT start_scalings_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.tasks(id);


--
-- Name: starts starts_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.starts
    ADD CONSTRAINT starts_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.tasks(id);


--
-- Name: tasks tasks_dataset_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.tasks
    ADD CONSTRAINT tasks_dataset_id_fkey FOREIGN KEY (dataset_id) REFERENCES perceptron.datasets(id);


--
-- Name: tasks tasks_search_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.tasks
    ADD CONSTRAINT tasks_search_id_fkey FOREIGN KEY (search_id) REFERENCES perceptron.searches(id);


--
-- Name: trial_scores trial_scores_trial_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.trial_scores
    ADD CONSTRAINT trial_scores_trial_id_fkey FOREIGN KEY (trial_id) REFERENCES perceptron.tasks(id);


--
-- Name: weights weights_job_id_fkey; Type: FK CONSTRAINT; Schema: perceptron; Owner: -
--

ALTER TABLE ONLY perceptron.weights
    ADD CONSTRAINT weights_job_id_fkey FOREIGN KEY (job_id) REFERENCES perceptron.results(job_id) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: SCHEMA perceptron; Type: ACL; Schema: -; Owner: -
--

GRANT USAGE ON SCHEMA perceptron TO released_reader;
GRANT USAGE ON SCHEMA perceptron TO released_submitter;
GRANT USAGE ON SCHEMA perceptron TO released_worker;


--
-- Name: SCHEMA perceptron_queue; Type: ACL; Schema: -; Owner: -
--

GRANT USAGE ON SCHEMA perceptron_queue TO released_worker;


--
-- Name: TABLE workers; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.workers TO released_reader;
GRANT SELECT ON TABLE perceptron.workers TO released_submitter;
GRANT SELECT,INSERT ON TABLE perceptron.workers TO released_worker;


--
-- Name: COLUMN workers.heartbeat_at; Type: ACL; Schema: perceptron; Owner: -
--

GRANT UPDATE(heartbeat_at) ON TABLE perceptron.workers TO released_worker;


--
-- Name: COLUMN workers.stopped_at; Type: ACL; Schema: perceptron; Owner: -
--

GRANT UPDATE(stopped_at) ON TABLE perceptron.workers TO released_worker;


--
-- Name: FUNCTION begin_import(name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[], sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text, OUT id bigint, OUT created boolean); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.begin_import(name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[], sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text, OUT id bigint, OUT created boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.begin_import(name text, samples integer, features integer, feature_names text[], classes text[], class_counts integer[], sparse boolean, stored_values bigint, label_runs integer, encoding jsonb, source text, digest text, OUT id bigint, OUT created boolean) TO released_submitter;


--
-- Name: FUNCTION cancel(job bigint); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.cancel(job bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.cancel(job bigint) TO released_submitter;


--
-- Name: FUNCTION cancel_search(search bigint); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.cancel_search(search bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.cancel_search(search bigint) TO released_submitter;


--
-- Name: FUNCTION claim(job bigint, river_job bigint, worker bigint); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.claim(job bigint, river_job bigint, worker bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.claim(job bigint, river_job bigint, worker bigint) TO released_worker;


--
-- Name: FUNCTION close_checkpoint(job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.close_checkpoint(job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.close_checkpoint(job bigint, attempt bigint, checkpoints bigint, epochs integer, updates bigint, state bytea, finished boolean, stop_reason text) TO released_worker;


--
-- Name: TABLE removals; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.removals TO released_reader;
GRANT SELECT ON TABLE perceptron.removals TO released_submitter;


--
-- Name: FUNCTION end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.end_attempt(job bigint, attempt bigint, outcome text, reason text, delay interval) TO released_worker;


--
-- Name: FUNCTION expire(job bigint); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.expire(job bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.expire(job bigint) TO released_submitter;
GRANT ALL ON FUNCTION perceptron.expire(job bigint) TO released_worker;


--
-- Name: TABLE datasets; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.datasets TO released_reader;
GRANT SELECT ON TABLE perceptron.datasets TO released_submitter;
GRANT SELECT ON TABLE perceptron.datasets TO released_worker;


--
-- Name: FUNCTION importing(); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.importing() FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.importing() TO released_submitter;


--
-- Name: TABLE tasks; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.tasks TO released_reader;
GRANT SELECT ON TABLE perceptron.tasks TO released_submitter;
GRANT SELECT ON TABLE perceptron.tasks TO released_worker;


--
-- Name: TABLE jobs; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.jobs TO released_reader;
GRANT SELECT ON TABLE perceptron.jobs TO released_submitter;


--
-- Name: FUNCTION name_model(job bigint, name text); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.name_model(job bigint, name text) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.name_model(job bigint, name text) TO released_submitter;


--
-- Name: FUNCTION note_wait(job bigint, attempt bigint, reason text, fault text); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.note_wait(job bigint, attempt bigint, reason text, fault text) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.note_wait(job bigint, attempt bigint, reason text, fault text) TO released_worker;


--
-- Name: FUNCTION rescue(); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.rescue() FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.rescue() TO released_worker;


--
-- Name: FUNCTION retry(job bigint); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.retry(job bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.retry(job bigint) TO released_submitter;


--
-- Name: FUNCTION rollback_model(name text); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.rollback_model(name text) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.rollback_model(name text) TO released_submitter;


--
-- Name: FUNCTION search(jobs bigint[], metric text, folds integer); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.search(jobs bigint[], metric text, folds integer) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.search(jobs bigint[], metric text, folds integer) TO released_submitter;


--
-- Name: TABLE searches; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.searches TO released_reader;
GRANT SELECT ON TABLE perceptron.searches TO released_submitter;
GRANT SELECT ON TABLE perceptron.searches TO released_worker;


--
-- Name: TABLE watch; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.watch TO released_reader;
GRANT SELECT ON TABLE perceptron.watch TO released_submitter;
GRANT SELECT ON TABLE perceptron.watch TO released_worker;


--
-- Name: FUNCTION submit(dataset text, learning_rate double precision, max_epochs integer, max_updates bigint, sample_order text, seed bigint, mistake text, margin double precision, no_bias boolean, init text, init_weights double precision[], init_bias double precision, from_model text, form text, kernel text, degree integer, gamma double precision, keep text, scale text, class_weight text, holdout double precision, name text, priority integer, queue text, timeout interval); Type: ACL; Schema: perceptron; Owner: -
--

REVOKE ALL ON FUNCTION perceptron.submit(dataset text, learning_rate double precision, max_epochs integer, max_updates bigint, sample_order text, seed bigint, mistake text, margin double precision, no_bias boolean, init text, init_weights double precision[], init_bias double precision, from_model text, form text, kernel text, degree integer, gamma double precision, keep text, scale text, class_weight text, holdout double precision, name text, priority integer, queue text, timeout interval) FROM PUBLIC;
GRANT ALL ON FUNCTION perceptron.submit(dataset text, learning_rate double precision, max_epochs integer, max_updates bigint, sample_order text, seed bigint, mistake text, margin double precision, no_bias boolean, init text, init_weights double precision[], init_bias double precision, from_model text, form text, kernel text, degree integer, gamma double precision, keep text, scale text, class_weight text, holdout double precision, name text, priority integer, queue text, timeout interval) TO released_submitter;


--
-- Name: TABLE samples; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.samples TO released_reader;
GRANT SELECT ON TABLE perceptron.samples TO released_submitter;
GRANT SELECT ON TABLE perceptron.samples TO released_worker;


--
-- Name: COLUMN samples.line; Type: ACL; Schema: perceptron; Owner: -
--

GRANT INSERT(line) ON TABLE perceptron.samples TO released_submitter;


--
-- Name: COLUMN samples.sample; Type: ACL; Schema: perceptron; Owner: -
--

GRANT INSERT(sample) ON TABLE perceptron.samples TO released_submitter;


--
-- Name: COLUMN samples.label; Type: ACL; Schema: perceptron; Owner: -
--

GRANT INSERT(label) ON TABLE perceptron.samples TO released_submitter;


--
-- Name: COLUMN samples.key; Type: ACL; Schema: perceptron; Owner: -
--

GRANT INSERT(key) ON TABLE perceptron.samples TO released_submitter;


--
-- Name: COLUMN samples.features; Type: ACL; Schema: perceptron; Owner: -
--

GRANT INSERT(features) ON TABLE perceptron.samples TO released_submitter;


--
-- Name: COLUMN samples.indices; Type: ACL; Schema: perceptron; Owner: -
--

GRANT INSERT(indices) ON TABLE perceptron.samples TO released_submitter;


--
-- Name: TABLE setups; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.setups TO released_reader;
GRANT SELECT ON TABLE perceptron.setups TO released_submitter;
GRANT INSERT ON TABLE perceptron.setups TO released_worker;


--
-- Name: TABLE updates; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.updates TO released_reader;
GRANT SELECT ON TABLE perceptron.updates TO released_submitter;
GRANT INSERT ON TABLE perceptron.updates TO released_worker;


--
-- Name: TABLE alphas; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.alphas TO released_reader;
GRANT SELECT ON TABLE perceptron.alphas TO released_submitter;


--
-- Name: TABLE attempts; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.attempts TO released_reader;
GRANT SELECT ON TABLE perceptron.attempts TO released_submitter;
GRANT SELECT ON TABLE perceptron.attempts TO released_worker;


--
-- Name: TABLE checkpoints; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.checkpoints TO released_reader;
GRANT SELECT ON TABLE perceptron.checkpoints TO released_submitter;
GRANT SELECT ON TABLE perceptron.checkpoints TO released_worker;


--
-- Name: TABLE weights; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.weights TO released_reader;
GRANT SELECT ON TABLE perceptron.weights TO released_submitter;
GRANT INSERT ON TABLE perceptron.weights TO released_worker;


--
-- Name: TABLE coefficients; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.coefficients TO released_reader;
GRANT SELECT ON TABLE perceptron.coefficients TO released_submitter;


--
-- Name: TABLE confusions; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.confusions TO released_reader;
GRANT SELECT ON TABLE perceptron.confusions TO released_submitter;
GRANT INSERT ON TABLE perceptron.confusions TO released_worker;


--
-- Name: TABLE model_names; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.model_names TO released_reader;
GRANT SELECT ON TABLE perceptron.model_names TO released_submitter;


--
-- Name: TABLE current_names; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.current_names TO released_reader;
GRANT SELECT ON TABLE perceptron.current_names TO released_submitter;


--
-- Name: TABLE dataset_names; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.dataset_names TO released_reader;
GRANT SELECT ON TABLE perceptron.dataset_names TO released_submitter;


--
-- Name: TABLE epochs; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.epochs TO released_reader;
GRANT SELECT ON TABLE perceptron.epochs TO released_submitter;
GRANT INSERT ON TABLE perceptron.epochs TO released_worker;


--
-- Name: TABLE migrations; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.migrations TO released_reader;
GRANT SELECT ON TABLE perceptron.migrations TO released_submitter;
GRANT SELECT ON TABLE perceptron.migrations TO released_worker;


--
-- Name: TABLE results; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.results TO released_reader;
GRANT SELECT ON TABLE perceptron.results TO released_submitter;
GRANT INSERT ON TABLE perceptron.results TO released_worker;


--
-- Name: TABLE models; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.models TO released_reader;
GRANT SELECT ON TABLE perceptron.models TO released_submitter;


--
-- Name: TABLE snapshots; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.snapshots TO released_reader;
GRANT SELECT ON TABLE perceptron.snapshots TO released_submitter;
GRANT INSERT ON TABLE perceptron.snapshots TO released_worker;


--
-- Name: TABLE start_scalings; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.start_scalings TO released_reader;
GRANT SELECT ON TABLE perceptron.start_scalings TO released_submitter;
GRANT SELECT ON TABLE perceptron.start_scalings TO released_worker;


--
-- Name: TABLE starts; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.starts TO released_reader;
GRANT SELECT ON TABLE perceptron.starts TO released_submitter;
GRANT SELECT ON TABLE perceptron.starts TO released_worker;


--
-- Name: TABLE steps; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.steps TO released_reader;
GRANT SELECT ON TABLE perceptron.steps TO released_submitter;


--
-- Name: TABLE trial_scores; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.trial_scores TO released_reader;
GRANT SELECT ON TABLE perceptron.trial_scores TO released_submitter;
GRANT INSERT ON TABLE perceptron.trial_scores TO released_worker;


--
-- Name: TABLE trials; Type: ACL; Schema: perceptron; Owner: -
--

GRANT SELECT ON TABLE perceptron.trials TO released_reader;
GRANT SELECT ON TABLE perceptron.trials TO released_submitter;


--
-- Name: TABLE river_job; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE perceptron_queue.river_job TO released_worker;


--
-- Name: SEQUENCE river_job_id_seq; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT USAGE ON SEQUENCE perceptron_queue.river_job_id_seq TO released_worker;


--
-- Name: TABLE river_leader; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE perceptron_queue.river_leader TO released_worker;


--
-- Name: TABLE river_migration; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE perceptron_queue.river_migration TO released_worker;


--
-- Name: TABLE river_notification; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE perceptron_queue.river_notification TO released_worker;


--
-- Name: SEQUENCE river_notification_id_seq; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT USAGE ON SEQUENCE perceptron_queue.river_notification_id_seq TO released_worker;


--
-- Name: TABLE river_queue; Type: ACL; Schema: perceptron_queue; Owner: -
--

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE perceptron_queue.river_queue TO released_worker;


--
-- PostgreSQL database dump complete
--


