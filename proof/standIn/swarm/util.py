from inspect import signature

TYPES = {int: "integer", float: "number", bool: "boolean"}


def function_to_json(function):
    given = signature(function).parameters
    types = {name: {"type": TYPES.get(each.annotation, "string")} for name, each in given.items()}
    schema = {"type": "object", "properties": types, "required": list(types)}
    spec = {"name": function.__name__, "description": function.__doc__ or "", "parameters": schema}
    return {"type": "function", "function": spec}
