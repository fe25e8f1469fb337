-- This runs after code/. It drops what code/ no longer defines, and fails if a user's object depends on that.
DO $$
DECLARE
  o record;
BEGIN
  FOR o IN SELECT * FROM installed WHERE comment = 'obsolete' ORDER BY kind LOOP
    EXECUTE format('DROP %s %s', o.kind, o.identity);
  END LOOP;
  FOR o IN SELECT * FROM function_grants JOIN installed USING (name) WHERE kind = 'FUNCTION' LOOP
    EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s %s', o.identity, o.grantee, CASE WHEN o.is_grantable THEN 'WITH GRANT OPTION' END);
  END LOOP;
END $$;

-- A pooler may hand this session to someone else.
DISCARD TEMP;
