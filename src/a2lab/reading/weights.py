"""The encoder's weights: a public base model, with this project's adapter added to it."""

import hashlib
import os
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from a2lab.reading.reader import NoReader

ADAPTER = Path(__file__).with_name("adapter.safetensors")
BASE, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
MODEL, TOKENIZER = "onnx/model.onnx", "tokenizer.json"
_HASHES = {
    MODEL: "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
TYPES = "embeddings.token_type_embeddings.weight"
EMBEDDINGS = ("word", "token_type", "position")
CURE = (
    f"Connect once to the Hugging Face Hub, or set A2LAB_READER to a folder that holds {MODEL} and {TOKENIZER} "
    f"from {BASE}"
)


def base_file(name: str) -> Path:
    """A file of the base model, from the user's folder or else from the hub."""
    if folder := os.environ.get("A2LAB_READER"):
        path = Path(folder, name)
        if not path.is_file():
            raise NoReader(f"the reader's model is missing: there is no {path}. {CURE}")
    else:
        from huggingface_hub import hf_hub_download

        try:
            path = Path(hf_hub_download(BASE, name, revision=REVISION))
        except Exception as error:  # The hub's client raises the errors of whichever library it uses.
            raise NoReader(f"the reader's model could not be fetched ({type(error).__name__}). {CURE}") from error
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != _HASHES[name]:
            raise NoReader(f"{path} is not the file that the reader was fitted to. Delete it. {CURE}")
    return path


@cache
def prepared() -> Path:
    """A folder with the merged model, at both precisions, and its tokenizer. It is made on first use."""
    from platformdirs import user_cache_path

    recipe = hashlib.sha256(ADAPTER.read_bytes() + ADAPTER.with_name("graph.py").read_bytes())
    folder = user_cache_path("a2lab") / f"reader-{recipe.hexdigest()[:16]}"
    if not folder.is_dir():
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / "reader.lock"), TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                (made := Path(scratch, "reader")).mkdir()
                (made / TOKENIZER).write_bytes(base_file(TOKENIZER).read_bytes())
                _merge(base_file(MODEL), made)
                made.rename(folder)
    return folder


def _merge(base: Path, folder: Path) -> None:
    import numpy as np
    import onnx
    from onnx.numpy_helper import to_array
    from safetensors.numpy import load_file

    from a2lab.reading.graph import encoder_graph

    graph = onnx.load(base).graph
    adapter = {name: weight.astype("float32") for name, weight in load_file(ADAPTER).items()}
    weights = {each.name: adapter.get(each.name, to_array(each)) for each in graph.initializer}
    for node in graph.node:
        if node.op_type == "MatMul" and (weight := weights.pop(node.input[1], None)) is not None:
            if f"{node.name}.down" in adapter:
                weight = weight + adapter[f"{node.name}.down"] @ adapter[f"{node.name}.up"]
            weights[".".join([*node.name.split("/")[1:-1], "weight"])] = weight
    for table in EMBEDDINGS:
        np.save(folder / f"{table}.npy", weights[f"embeddings.{table}_embeddings.weight"])
    for precision in ("quick", "full"):
        onnx.save(encoder_graph(weights, quick=precision == "quick"), folder / f"{precision}.onnx")
