"""Tensors as data, and networks in the forms in which they are shipped."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression

import explainwidgets as ew
from tests.kinds.samples import WORDS, scores_of, text_pipeline
from tests.support import need

torch = need("torch")
nn = torch.nn

DATA = torch.tensor(np.random.default_rng(0).integers(0, 4, (40, 3)), dtype=torch.float32)
TEXTS = ["not very good", "bad film!", "good"]


def net(*last, width=3):
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, width), *last).eval()


def assert_explains(explainer, predict, target=None, data=DATA, atol=1e-6):
    """The contributions of the first column are those of brute force."""
    results, altered = explainer.explain(data[:5]), data[:5].repeat(len(data), 1, 1)
    altered[:, :, 0] = data[:, :1]
    with torch.no_grad():
        without = torch.stack([predict(rows).double() for rows in altered]).mean(dim=0)
        expected = predict(data[:5]).double() - without
    found = results.contributions(target, results.evaluators[-1])[0]
    assert_allclose(found, expected, atol=atol)
    assert found.abs().max() > 2 * atol


def test_a_tensor_is_a_table_and_reaches_a_function_as_a_tensor():
    module = net()
    for model in (module, lambda rows: module(rows).softmax(dim=1)):
        assert_explains(ew.Explainer(model, DATA), lambda rows: module(rows).softmax(1)[:, 2], 2)


def test_an_estimator_takes_a_tensor_that_is_part_of_a_graph():
    data = DATA.clone().requires_grad_()
    model = LinearRegression().fit(DATA.numpy(), 2 * DATA[:, 0].numpy())
    found = ew.Explainer(model, data).explain(data[:5]).contributions()[0]
    assert_allclose(found, 2 * (DATA[:5, 0] - DATA[:, 0].mean()), atol=1e-5)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("form", ["program", "its module", "any batch", "frozen"])
def test_exported_and_frozen_modules_give_what_the_original_does(form):
    module = net()
    if form == "frozen":
        shipped = torch.jit.freeze(torch.jit.script(module))
    else:
        shapes = ({0: torch.export.Dim("n")},) if form == "any batch" else None
        shipped = torch.export.export(module, (DATA[:7],), dynamic_shapes=shapes)
        shipped = shipped.module() if form == "its module" else shipped
    ours, original = (ew.Explainer(model, DATA) for model in (shipped, module))
    assert_explains(ours, lambda rows: module(rows).softmax(1)[:, 2], 2)
    slopes = (each.explain(DATA[:3], "gradients").contributions(2) for each in (ours, original))
    assert_allclose(*slopes, atol=1e-6)


@pytest.mark.filterwarnings("error")
def test_bfloat16_probabilities_are_not_taken_for_logits():
    module, data = net(nn.Softmax(dim=1)).bfloat16(), DATA.bfloat16()
    assert (module(data).double().sum(dim=1) - 1).abs().max() > 1e-3
    for model in (module, lambda rows: module(rows)):
        results = ew.Explainer(model, data).explain(data)
        assert_allclose(results.predictions, module(data).detach().double(), atol=2**-8)


def test_one_label_or_one_head_of_a_module_is_chosen_by_output():
    labels = net(nn.Sigmoid())
    explainer = ew.Explainer(labels, DATA, output=1, classes=["no", "yes"])
    assert_explains(explainer, lambda rows: labels(rows)[:, 1], "yes")

    class Heads(nn.Module):
        def __init__(self):
            super().__init__()
            self.body = net()

        def forward(self, rows):
            return {"kind": self.body(rows)[:, :2], "price": self.body(rows)[:, 2]}

    heads = Heads()
    with pytest.raises(ValueError, match="output='kind': they are 'kind', 'price'"):
        ew.Explainer(heads, DATA)
    assert_explains(ew.Explainer(heads, DATA, output="price"), lambda rows: heads(rows)["price"])
    explainer = ew.Explainer(heads, DATA, output="kind")
    assert_explains(explainer, lambda rows: heads(rows)["kind"].softmax(1)[:, 1], 1)


def test_a_recurrent_layer_is_differentiated_as_cudnn_needs_and_without_its_dropout():
    class Recurrent(nn.Module):
        def __init__(self):
            super().__init__()
            self.lstm, self.seen = nn.LSTM(2, 3, 2, batch_first=True, dropout=0.5), set()

        def forward(self, steps):
            if steps.requires_grad:
                self.seen.add(self.lstm.training)
            return self.lstm(steps)[0][:, -1, 0]

    torch.manual_seed(0)
    module, series = Recurrent().eval(), torch.randn(20, 4, 2)
    results = ew.Explainer(module, series).explain(series[:3], ew.Gradients(kind="plain"))
    assert module.seen == {True}
    assert (module.lstm.training, module.lstm.dropout) == (False, 0.5)
    inputs = series[:3].clone().requires_grad_()
    module(inputs).sum().backward()
    assert_allclose(results.contributions(), inputs.grad.flatten(1), atol=1e-7)


def pipeline_of(family, specials, **settings):
    """A tiny random model. Without `specials`, its tokenizer neither wraps a text nor pads."""
    transformers, tokenizers = need("transformers"), need("tokenizers")
    vocabulary = {word: at for at, word in enumerate(["<s>", "<pad>", "</s>", "<unk>", *WORDS])}
    core = tokenizers.Tokenizer(tokenizers.models.WordPiece(vocabulary, unk_token="<unk>"))
    core.pre_tokenizer = tokenizers.pre_tokenizers.BertPreTokenizer()
    if specials:
        core.post_processor = tokenizers.processors.BertProcessing(("</s>", 2), ("<s>", 0))
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=core,
        model_input_names=["input_ids", "attention_mask"],
        **({"pad_token": "<pad>"} if specials else {}),
    )
    config = transformers.AutoConfig.for_model(family, vocab_size=len(vocabulary), **settings)
    torch.manual_seed(0)
    model = transformers.AutoModelForSequenceClassification.from_config(config).eval()
    return transformers.pipeline("text-classification", model, tokenizer=tokenizer)


_SMALL = {"num_hidden_layers": 1, "num_attention_heads": 2, "hidden_size": 8}
_BART = {
    "decoder_layers": 1,
    "decoder_attention_heads": 2,
    "encoder_ffn_dim": 8,
    "decoder_ffn_dim": 8,
}
FAMILIES = {
    "gpt2": (False, {"initializer_range": 0.5, "bos_token_id": 0, "eos_token_id": 2}),
    "xlnet": (True, {"initializer_range": 0.5, "d_inner": 8, "d_head": 4}),
    "roberta": (
        True,
        {"initializer_range": 0.5, "intermediate_size": 8, "max_position_embeddings": 12},
    ),
    "bart": (True, {"init_std": 0.5, "num_labels": 2, "max_position_embeddings": 12, **_BART}),
}


@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_is_explained_as_its_pipeline_answers(family):
    specials, settings = FAMILIES[family]
    pipeline = pipeline_of(family, specials, **_SMALL, **settings)
    explainer, classes = ew.Explainer(pipeline, ew.Text()), ["LABEL_0", "LABEL_1"]
    results = explainer.explain(TEXTS)
    assert_allclose(results.predictions, scores_of(pipeline, TEXTS, classes), atol=1e-6)
    shorter = [TEXTS[0], "very good", "not good", "not very"]
    whole, *rest = scores_of(pipeline, shorter, classes)[:, 1]
    assert_allclose(results[0].contributions(evaluator="probability"), whole - rest, atol=1e-6)
    # Integrated gradients add up only if the slopes are those of the model.
    one = explainer.explain(TEXTS[:1], "gradients")
    gap = whole - np.ravel(one.baseline())[0]
    assert abs(gap) > 1e-3
    assert one[0].contributions().sum() == pytest.approx(gap, rel=0.05)


def test_roberta_reads_as_many_tokens_as_it_has_positions_for():
    pipeline = pipeline_of("roberta", True, **_SMALL, **FAMILIES["roberta"][1])
    words = ["good", "bad", "film"] * 5
    results = ew.Explainer(pipeline, ew.Text()).explain([" ".join(words)])
    expected = scores_of(pipeline, [" ".join(words[:8])], list(results.predictions))
    assert_allclose(results.predictions, expected, atol=1e-6)


def test_one_label_of_a_multi_label_pipeline_is_chosen_by_name():
    config = {"problem_type": "multi_label_classification", "id2label": {0: "rude", 1: "spam"}}
    pipeline = text_pipeline(config=config)
    with pytest.raises(ValueError, match="output='rude'"):
        ew.Explainer(pipeline, ew.Text())
    results = ew.Explainer(pipeline, ew.Text(), output="spam").explain(TEXTS)
    assert_allclose(
        results.predictions[1], scores_of(pipeline, TEXTS, ["rude", "spam"])[:, 1], atol=1e-6
    )
    assert "“spam”" in results[0].describe()


def test_the_advice_for_a_bare_model_and_for_another_kind_of_pipeline_works():
    transformers, whole = need("transformers"), text_pipeline()
    with pytest.raises(ValueError, match="needs its tokenizer"):
        ew.Explainer(whole.model, ew.Text(TEXTS))
    rebuilt = transformers.pipeline(
        "text-classification", model=whole.model, tokenizer=whole.tokenizer
    )
    assert ew.Explainer(rebuilt, ew.Text()).explain(TEXTS)[0].contributions().any()
    features = transformers.pipeline(
        "feature-extraction", whole.model.bert, tokenizer=whole.tokenizer
    )
    with pytest.raises(ValueError, match="Pass a function that returns a row of probabilities"):
        ew.Explainer(features, ew.Text())

    def chances(texts):
        return torch.tensor([own[0][0] for own in features(texts)]).softmax(dim=1)

    assert ew.Explainer(chances, ew.Text()).explain(TEXTS)[0].contributions().any()
