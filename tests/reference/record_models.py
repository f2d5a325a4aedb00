"""Records what `tokenizers` and PyTorch give for the models of java/examples, in tests/reference/models.

Needs torch, transformers, tokenizers, safetensors and pillow, and downloads the three models.
"""

import json
import random
import re
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from PIL import Image
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoTokenizer, BertModel, LlamaForCausalLM, ResNetConfig, ResNetForImageClassification

HERE = Path(__file__).parent / "models"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
RESNET = "timm/resnet18.a1_in1k"

TEXTS = [
    "",
    " ",
    "Hello, world!",
    "It's 12:30; they'll've paid $1,234.50 (or 99%) -- I'M SURE, aren't you?",
    "unaffable antidisestablishmentarianism",
    "  two  spaces,\ttabs\t\tand\r\nlines\n\n\n  end  ",
    "a  1 b   22\n3",
    "Caf\u00e9 cafe\u0301 \u00c5ngstr\u00f6m \u212b Stra\u00dfe \u1e9e \u0130stanbul \u0131 \u01c5 \ufb01n",
    "\u039f\u0394\u03a5\u03a3\u03a3\u0395\u03a5\u03a3 \u03bf\u03b4\u03cc\u03c2 \u041f\u0440\u0438\u0432\u0435\u0442, \u0439\u043e\u0434",
    "\u6211\u7231\u5317\u4eac\u3002\u30ac\u30a4\u30c9\u3067\u3059 \ud55c\uad6d\uc5b4 \U00020000\uf900 \uff21\uff22\uff11",
    "\u0645\u064e\u0631\u062d\u0628\u0627 \u0663\u0664 \u05e9\u05c1\u05dc\u05d5\u05dd \u0928\u092e\u0938\u094d\u0924\u0947 \u0e2a\u0e27\u0e31\u0e2a\u0e14\u0e35",
    "\U0001f468\u200d\U0001f469\u200d\U0001f467 \U0001f1eb\U0001f1f7 \u2764\ufe0f ok\U0001f600 \U0001d400\U00010400",
    "no\u00a0break\u2003em\u3000wide\u2028line\u0085next\u200bzero\u00adsoft\ufeffmark\u180emongol",
    "nul\x00 bell\x07 \x04\x06 vt\x0b ff\x0c fs\x1c del\x7f \ufffd \ue000 \u0378 \U000f0000 \U00040000",
    "x\u00b2 \u00bd \u2167 \u201cquoted\u201d \u2014 a\u2026b \u00bfs\u00ed? 5\u20ac a+b=c^d|e~f`g a\u2260b",
    "[CLS] a[SEP]b [mask] [MASK] <|im_start|>user\n hi <|im_end|> <|im_end <filename>x",
    "a" * 100,
    "a" * 101,
    "\u00e9" * 100 + " " + "ab" * 150 + " " * 70 + "=" * 133,
]

SENTENCES = [
    "A cat sleeps on the warm windowsill.",
    "",
    "Interest rates rose by 0.25% on Tuesday, the central bank said.",
    "O\u00f9 est la biblioth\u00e8que? \u6211\u7231\u5317\u4eac",
    "The river runs past the old mill, and then turns north. " * 30,
]

TURNS = ["What is the capital of France?", "Name three colours."]


def mixtures(count: int) -> list[str]:
    """Pieces of the texts in a random order, so that each kind of character meets each other."""
    draw = random.Random(1)
    pieces = [text[at : at + 2] for text in TEXTS[:-3] for at in range(len(text))]
    return ["".join(draw.choices(pieces, k=8)) for _ in range(count)]


def token_ids() -> list[dict]:
    bert, smol = (Tokenizer.from_file(hf_hub_download(name, "tokenizer.json")) for name in (MINILM, SMOLLM))
    bert.no_padding()
    bert.no_truncation()
    return [
        {
            "text": text,
            "wordPiece": bert.encode(text, add_special_tokens=False).ids,
            "bytePairs": smol.encode(text).ids,
            "decoded": smol.decode(smol.encode(text).ids, skip_special_tokens=False),
        }
        for text in TEXTS + mixtures(60)
    ]


def embeddings() -> torch.Tensor:
    batch = AutoTokenizer.from_pretrained(MINILM)(SENTENCES, padding=True, truncation=True, max_length=256, return_tensors="pt")
    states = BertModel.from_pretrained(MINILM)(**batch).last_hidden_state
    mask = batch["attention_mask"].unsqueeze(-1)
    return torch.nn.functional.normalize((states * mask).sum(1) / mask.sum(1))


def conversation() -> tuple[list[dict], torch.Tensor]:
    """Greedy replies in float32, and every 64th logit of each reply's first and last step."""
    tokeniser = AutoTokenizer.from_pretrained(SMOLLM)
    model = LlamaForCausalLM.from_pretrained(SMOLLM, dtype=torch.float32)
    messages, turns, logits = [], [], []
    for text in TURNS:
        messages.append({"role": "user", "content": text})
        prompt = tokeniser.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt", return_dict=True)
        result = model.generate(**prompt, do_sample=False, max_new_tokens=12, output_logits=True, return_dict_in_generate=True)
        ids = prompt["input_ids"][0].tolist()
        reply = result.sequences[0, len(ids) :].tolist()
        messages.append({"role": "assistant", "content": tokeniser.decode(reply, skip_special_tokens=True)})
        turns.append({"user": text, "prompt": ids, "reply": reply, "assistant": messages[-1]["content"]})
        logits.append(torch.stack([result.logits[0][0, ::64], result.logits[-1][0, ::64]]))
    return turns, torch.stack(logits)


def resnet() -> torch.nn.Module:
    """The ResNet of `transformers`, with timm's weights under its names."""
    renames = [
        (r"^conv1", "resnet.embedder.embedder.convolution"),
        (r"^bn1", "resnet.embedder.embedder.normalization"),
        (r"^layer(\d)", lambda m: f"resnet.encoder.stages.{int(m[1]) - 1}.layers"),
        (r"conv(\d)", lambda m: f"layer.{int(m[1]) - 1}.convolution"),
        (r"bn(\d)", lambda m: f"layer.{int(m[1]) - 1}.normalization"),
        (r"downsample\.0", "shortcut.convolution"),
        (r"downsample\.1", "shortcut.normalization"),
        (r"^fc", "classifier.1"),
    ]
    weights = load_file(hf_hub_download(RESNET, "model.safetensors"))
    for old, new in renames:
        weights = {re.sub(old, new, name): tensor for name, tensor in weights.items()}
    config = ResNetConfig(layer_type="basic", depths=[2] * 4, hidden_sizes=[64, 128, 256, 512], num_labels=1000)
    model = ResNetForImageClassification(config)
    model.load_state_dict(weights)
    return model.eval()


def photograph() -> torch.Tensor:
    """timm's steps for this model: the short side to 224 / 0.95, the middle, then its statistics."""
    image = Image.open(HERE / "cat.jpg")
    image = image.resize((235 * image.width // image.height, 235), Image.Resampling.BICUBIC)
    left, top = (round((size - 224) / 2) for size in image.size)
    pixels = np.asarray(image.crop((left, top, left + 224, top + 224))) / 255
    return torch.tensor((pixels - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]).float()[None]


def main() -> None:
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    turns, logits = conversation()
    classifier = resnet()
    waves = torch.arange(2 * 224 * 224 * 3, dtype=torch.float64).square().mul(1e-6).sin().float().view(2, 224, 224, 3)
    tensors = {
        "embeddings": embeddings(),
        "chatLogits": logits,
        "wavesLogits": classifier(waves.permute(0, 3, 1, 2)).logits,
        "catLogits": classifier(photograph().permute(0, 3, 1, 2)).logits,
        "catInput": photograph()[:, ::16, ::16],
    }
    save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, HERE / "pytorch.safetensors")
    sections = {"tokens": token_ids(), "sentences": SENTENCES, "turns": turns}
    lists = (f'"{name}": [\n' + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]" for name, rows in sections.items())
    (HERE / "texts.json").write_text("{" + ",\n".join(lists) + "}\n")


if __name__ == "__main__":
    main()
