-- The schema as statements. PostgreSQL's versions print the bodies of views and functions differently, so those are left out.
WITH relations AS (
  SELECT c.oid, c.oid::regclass::text AS name, relkind, reloptions, ARRAY(
    SELECT concat_ws(' ', quote_ident(attname), format_type(atttypid, atttypmod),
      CASE WHEN attstorage <> typstorage AND attstorage = 'e' THEN 'STORAGE EXTERNAL' END,
      CASE WHEN attnotnull THEN 'NOT NULL' END, 'DEFAULT ' || pg_get_expr(adbin, adrelid),
      'GENERATED ' || CASE attidentity WHEN 'a' THEN 'ALWAYS' WHEN 'd' THEN 'BY DEFAULT' END || ' AS IDENTITY')
    FROM pg_attribute JOIN pg_type t ON t.oid = atttypid LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE attrelid = c.oid AND attnum > 0 ORDER BY attnum) || ARRAY(
    SELECT 'CONSTRAINT ' || conname || ' ' || pg_get_constraintdef(k.oid, true) FROM pg_constraint k
    WHERE conrelid = c.oid AND contype NOT IN ('n', 't') ORDER BY conname) AS parts
  FROM pg_class c WHERE relnamespace = 'perceptron'::regnamespace AND relkind IN ('r', 'v', 'c')
), statements (section, name, place, statement) AS (
  SELECT strpos('rvc', relkind::text), name, 1,
    format(E'\nCREATE %s (\n  %s\n)%s', CASE relkind WHEN 'r' THEN 'TABLE ' || name WHEN 'v' THEN 'VIEW ' || name ELSE 'TYPE ' || name || ' AS' END,
      array_to_string(parts, E',\n  '), ' WITH (' || array_to_string(reloptions, ', ') || ')')
  FROM relations
  UNION ALL
  SELECT 1, name, 2, pg_get_indexdef(indexrelid) FROM relations JOIN pg_index ON indrelid = oid
  WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)
  UNION ALL
  SELECT 1, name, 3, pg_get_triggerdef(t.oid, true) FROM relations r JOIN pg_trigger t ON tgrelid = r.oid WHERE NOT tgisinternal
  UNION ALL
  SELECT 4, proname, 1, format(E'\nCREATE FUNCTION perceptron.%s(%s)\n  RETURNS %s', proname, pg_get_function_arguments(oid),
    concat_ws(' ', pg_get_function_result(oid), CASE provolatile WHEN 'i' THEN 'IMMUTABLE' WHEN 's' THEN 'STABLE' END,
      CASE WHEN proisstrict THEN 'STRICT' END, CASE WHEN prosecdef THEN 'SECURITY DEFINER' END))
  FROM pg_proc WHERE pronamespace = 'perceptron'::regnamespace
  UNION ALL
  SELECT 5, rights::text, 1, format(E'\nGRANT %s TO %s', privilege, array_to_string(rights, ', ')) FROM perceptron.privileges
)
SELECT statement || ';' FROM statements ORDER BY section, name COLLATE "C", place, statement COLLATE "C"
