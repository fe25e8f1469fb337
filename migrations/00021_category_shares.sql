-- +goose Up
-- Gives each category column of the stored datasets its shares, as an import now does. No digest of format 1 covers them.
SET LOCAL extra_float_digits = 3;
ALTER TABLE perceptron.datasets DISABLE TRIGGER USER;

UPDATE perceptron.datasets d SET encoding = jsonb_set(d.encoding, '{columns}', (
  WITH columns AS (
    SELECT place, fields, (fields -> 'feature')::integer AS first, jsonb_array_length(fields -> 'categories') AS width
    FROM jsonb_array_elements(d.encoding -> 'columns') WITH ORDINALITY c(fields, place)),
  counts AS (
    SELECT feature, count(*)::float8 / d.samples AS share
    FROM (SELECT unnest(coalesce(s.indices, array_positions(s.features, 1))) AS feature FROM perceptron.samples s WHERE s.dataset_id = d.id) set_features
    GROUP BY feature),
  shares AS (
    SELECT place, jsonb_agg(CASE WHEN d.sparse AND width > 2000 AND share < 0.0005 THEN 0 ELSE coalesce(share, 0) END ORDER BY feature) AS shares
    FROM (SELECT place, width, generate_series(first, first + width - 1) AS feature FROM columns) categories LEFT JOIN counts USING (feature)
    GROUP BY place)
  SELECT jsonb_agg(fields || jsonb_strip_nulls(jsonb_build_object('shares', shares)) ORDER BY place) FROM columns LEFT JOIN shares USING (place)))
WHERE d.encoding -> 'columns' @> '[{"kind": "category"}]';

ALTER TABLE perceptron.datasets ENABLE TRIGGER USER;
