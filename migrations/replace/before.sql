-- This runs before code/, in the same transaction, and clears the installed code away.
-- Documented views stay, and so does whatever a user's object depends on. They stay as
-- empty shells that depend on nothing, and code/ fills them with CREATE OR REPLACE.

CREATE TEMPORARY VIEW installed AS
SELECT 'FUNCTION' AS kind, oid, proname AS name, oid::regprocedure::text AS identity, obj_description(oid, 'pg_proc') AS comment
FROM pg_proc, perceptron.code WHERE pronamespace = 'perceptron'::regnamespace AND proname = ANY (names)
UNION ALL
SELECT 'VIEW', oid, relname, oid::regclass::text, obj_description(oid, 'pg_class')
FROM pg_class, perceptron.code WHERE relnamespace = 'perceptron'::regnamespace AND relname = ANY (names) AND relkind = 'v'
UNION ALL
SELECT 'TYPE', oid, relname, oid::regclass::text, obj_description(reltype, 'pg_type')
FROM pg_class, perceptron.code WHERE relnamespace = 'perceptron'::regnamespace AND relname = ANY (names) AND relkind = 'c';

-- What could not be dropped, with PostgreSQL's account of what depends on it.
CREATE TEMPORARY TABLE in_use (name text, dependents text);

-- A dropped function loses its grants, including those made by hand.
CREATE TEMPORARY TABLE function_grants AS
SELECT name, grantee::regrole, is_grantable FROM installed JOIN pg_proc USING (oid), aclexplode(proacl)
WHERE kind = 'FUNCTION' AND grantee NOT IN (0, proowner);

-- CREATE TYPE has no OR REPLACE. A type that is in use can only gain attributes, at its end.
CREATE PROCEDURE pg_temp.create_or_extend_type(name text, attributes text) LANGUAGE plpgsql AS $$
DECLARE
  a record;
BEGIN
  IF to_regtype(name) IS NULL THEN
    EXECUTE format('CREATE TYPE %s AS ()', name);
  END IF;
  EXECUTE format('CREATE TYPE pg_temp.wanted AS (%s)', attributes);
  FOR a IN
    SELECT w.attname, format_type(w.atttypid, w.atttypmod) AS type, has.attname IS NULL AS missing,
      (w.attname, w.atttypid) IS DISTINCT FROM (has.attname, has.atttypid) AS differs
    FROM (SELECT * FROM pg_attribute WHERE attrelid = to_regclass('pg_temp.wanted')) w
    FULL JOIN (SELECT * FROM pg_attribute WHERE attrelid = name::regclass) has USING (attnum) ORDER BY attnum
  LOOP
    IF a.missing THEN
      EXECUTE format('ALTER TYPE %s ADD ATTRIBUTE %I %s', name, a.attname, a.type);
    ELSIF a.differs THEN
      RAISE dependent_objects_still_exist USING MESSAGE = format('cannot change the attributes of type %s', name);
    END IF;
  END LOOP;
  DROP TYPE pg_temp.wanted;
END $$;

DO $$
DECLARE
  o record;
  column_name name;
  dependents text;
  progress boolean := true;
BEGIN
  FOR o IN SELECT tgname, tgrelid::regclass FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid JOIN installed i ON i.oid = tgfoid
           WHERE kind = 'FUNCTION' AND relnamespace = 'perceptron'::regnamespace AND tgparentid = 0 LOOP
    EXECUTE format('DROP TRIGGER %I ON %s', o.tgname, o.tgrelid);
  END LOOP;

  SET LOCAL check_function_bodies = off;
  FOR o IN SELECT * FROM installed WHERE kind = 'FUNCTION' LOOP
    EXECUTE format('CREATE OR REPLACE FUNCTION perceptron.%I(%s) RETURNS %s LANGUAGE plpgsql AS %L',
      o.name, pg_get_function_arguments(o.oid), pg_get_function_result(o.oid), '');
  END LOOP;
  SET LOCAL check_function_bodies = on;
  FOR o IN SELECT * FROM installed WHERE kind = 'VIEW' LOOP
    EXECUTE format('CREATE OR REPLACE VIEW %s AS SELECT %s', o.identity, (
      SELECT string_agg(format('NULL::%s AS %I', format_type(atttypid, atttypmod), attname), ', ' ORDER BY attnum)
      FROM pg_attribute WHERE attrelid = o.oid));
    FOR column_name IN SELECT attname FROM pg_attribute WHERE attrelid = o.oid LOOP
      EXECUTE format('COMMENT ON COLUMN %s.%I IS NULL', o.identity, column_name);
    END LOOP;
  END LOOP;

  -- One type can hold another, so this goes on until nothing more can be dropped.
  WHILE progress LOOP
    progress := false;
    DELETE FROM in_use;
    FOR o IN SELECT * FROM installed WHERE kind <> 'VIEW' OR comment LIKE 'Internal:%' LOOP
      BEGIN
        EXECUTE format('DROP %s %s', o.kind, o.identity);
        progress := true;
      EXCEPTION WHEN dependent_objects_still_exist THEN
        GET STACKED DIAGNOSTICS dependents = PG_EXCEPTION_DETAIL;
        INSERT INTO in_use VALUES (o.name, dependents);
      END;
    END LOOP;
  END LOOP;

  -- code/ gives everything that it defines a comment, so this one stays only on what is obsolete.
  FOR o IN SELECT * FROM installed LOOP
    EXECUTE format('COMMENT ON %s %s IS %L', o.kind, o.identity, 'obsolete');
  END LOOP;
END $$;
