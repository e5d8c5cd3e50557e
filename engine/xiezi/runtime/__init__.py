"""Running a model: in ONNX Runtime with int8 on the CPU, and in torch on CUDA and MPS."""

from xiezi.runtime.runner import Runner

__all__ = ["Runner"]
