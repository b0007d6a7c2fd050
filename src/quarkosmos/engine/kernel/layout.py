"""Flat records, declared as plain classes: mypy reads the fields, and NumPy gets a dtype."""

from collections.abc import Sequence
from functools import cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    overload,
)

import numba
import numpy as np
from numba.extending import typeof_impl
from numpy.typing import NDArray

Item = TypeVar("Item")

Bytes = NDArray[np.uint8]
Flag = Annotated[bool, np.bool_]
Byte = Annotated[int, np.uint8]
Tiny = Annotated[int, np.int8]
Short = Annotated[int, np.int16]
# Unsigned, which spares Numba a test for counting from the end. But `range` of one counts in
# uint64, which Numba makes a float where it meets a signed number.
Index = Annotated[int, np.uint16]
Int = Annotated[int, np.int32]
Long = Annotated[int, np.int64]


class Array(Protocol[Item]):
    """A field of fixed length, declared as `Annotated[Array[Short], 8]`."""

    @overload
    def __getitem__(self, index: int, /) -> Item: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[Item]: ...
    def __setitem__(self, index: int | slice, value: Item | Sequence[Item], /) -> None: ...


class _LayoutClass(type):
    """Lets Numba tell a layout from any other class."""


@typeof_impl.register(_LayoutClass)  # type: ignore[untyped-decorator]
def _typeof_layout(layout: Any, _: object) -> Any:
    return numba.types.DType(numba.from_dtype(layout.dtype))


class Record(metaclass=_LayoutClass):
    """A layout. It has no instances: its values are NumPy records."""

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = [(name, _dtype(kind)) for name, kind in cls.__annotations__.items()]
        cls.dtype = np.dtype(fields, align=True)


def _dtype(kind: Any) -> np.dtype[Any]:
    if get_origin(kind) is not Annotated:
        return cast(np.dtype[Any], kind.dtype if issubclass(kind, Record) else np.dtype(kind))
    base, detail = get_args(kind)
    if isinstance(detail, int):
        return np.dtype((_dtype(get_args(base)[0]), (detail,)))
    return cast(np.dtype[Any], np.dtype(detail))


Layout = TypeVar("Layout", bound=Record)


class Block(Generic[Layout]):
    """One record as Python holds it: `raw` to pass to the kernel, `fields` to read and write."""

    __slots__ = ("_fields", "_layout", "raw")

    def __init__(self, layout: type[Layout], raw: Bytes | None = None) -> None:
        self._layout = layout
        self._fields: Layout | None = None
        self.raw: Bytes = np.zeros(layout.dtype.itemsize, np.uint8) if raw is None else raw

    @property
    def fields(self) -> Layout:
        if self._fields is None:
            self._fields = cast(Layout, _structure_of(self._layout).from_buffer(self.raw))
        return self._fields

    def copy(self) -> "Block[Layout]":
        return Block(self._layout, self.raw.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return Block, (self._layout, self.raw)


@cache
def _structure_of(layout: type[Record]) -> Any:
    """Reads a record by attribute, as compiled code does, and far quicker than NumPy's records."""
    return np.ctypeslib.as_ctypes_type(layout.dtype)


def packed(records: Array[Layout], count: int) -> bytes:
    """The first records of an array, as a key for what is made of them. For Python only."""
    return memoryview(cast(Any, records))[:count].tobytes()


def rows(layout: type[Record], records: bytes) -> list[tuple[int, ...]]:
    """Packed records, each as a tuple of its fields."""
    return cast(list[tuple[int, ...]], np.frombuffer(records, layout.dtype).tolist())


def bytes_of(record: Record) -> Bytes:
    """A record inside a Block, as bytes that share its memory. For Python only."""
    return np.frombuffer(cast(Any, record), np.uint8)
