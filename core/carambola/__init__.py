"""The rules and files of Carambola. Its public interface is the command line; see docs/command-line.md."""

__version__ = "0.2.0"
__all__ = ["__version__"]
