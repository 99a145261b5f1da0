import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.BATON_SEED ?? 1) });
