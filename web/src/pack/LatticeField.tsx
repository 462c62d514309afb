import { Field } from "../ui/controls";
import { STARTERS } from "./starters";

export type Lattice = keyof typeof STARTERS;

interface Props {
  value: string;
  onChange(lattice: Lattice): void;
}

export function LatticeField({ value, onChange }: Props) {
  return (
    <Field label="Lattice">
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Lattice)}>
        {Object.entries(STARTERS).map(([lattice, { label }]) => (
          <option key={lattice} value={lattice}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}
