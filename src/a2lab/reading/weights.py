"""The encoder's weights: a public base model, with this project's adapter added to it."""

import hashlib
import logging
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

    folder = user_cache_path("a2lab") / f"reader-{hashlib.sha256(ADAPTER.read_bytes()).hexdigest()[:16]}"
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
    import onnx
    from onnx.numpy_helper import from_array, to_array
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from safetensors.numpy import load_file

    model = onnx.load(base)
    adapter = {name: weight.astype("float32") for name, weight in load_file(ADAPTER).items()}
    layers = {node.input[1]: node.name for node in model.graph.node if f"{node.name}.down" in adapter}
    for weight in model.graph.initializer:
        if layer := layers.get(weight.name):
            weight.CopyFrom(
                from_array(to_array(weight) + adapter[f"{layer}.down"] @ adapter[f"{layer}.up"], weight.name)
            )
        elif weight.name in adapter:
            weight.CopyFrom(from_array(adapter[weight.name], weight.name))
    del model.graph.value_info[:]
    onnx.save(model, folder / "full.onnx")
    logging.disable(logging.WARNING)  # It advises a step that changes nothing for this model.
    try:
        # Seven bits, since eight overflow on processors without VNNI.
        quantize_dynamic(
            model, folder / "quick.onnx", ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    finally:
        logging.disable(logging.NOTSET)
