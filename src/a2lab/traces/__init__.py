"""Seeing the tool calls of an agent that runs elsewhere, through the OpenTelemetry spans that it exports."""
