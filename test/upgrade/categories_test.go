//go:build unix

package upgrade

import "testing"

func TestAStoredModelScoresAnUnknownCategoryAsTheAverage(t *testing.T) {
	d, _ := upgraded(t)
	d.Expect("true", `
		SELECT (features[1:3] = (SELECT ARRAY[avg(features[1]), avg(features[2]), avg(features[3])] FROM perceptron.samples WHERE dataset_id = j.dataset_id))::text
		FROM perceptron.job(perceptron.model_id('churn')) j, perceptron.encode_row(j.id, '{"plan": null, "spend": 1, "autopay": true}')`)
}
