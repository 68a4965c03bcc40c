"""The Carambola window. It decides no rule, and nothing in it is a public interface."""
