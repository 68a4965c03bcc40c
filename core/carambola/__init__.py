"""The rules and files of Carambola. Its public interface is the command line and `carambola.api`."""

__version__ = "0.2.0"
__all__ = ["__version__"]
