"""Checks, in a child process, that torch has the device that was asked for."""

from vrd_rules.errors import ModelError


def check_device(device: str) -> None:
    import torch

    kind, _, index = device.partition(":")
    if kind != "cpu" and getattr(torch, kind).device_count() <= int(index or 0):
        raise ModelError(f'torch finds no device "{device}" on this machine; leave out the device to use the CPU')
